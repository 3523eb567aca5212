/** Outside the Studio, says that this is not what visitors see, and offers the way back. */
export function showLeaveBar(): void {
  const link = document.createElement('a');
  link.textContent = 'You are seeing drafts. Show the published site';
  link.href = '/preview/disable';
  link.onclick = () => {
    link.search = new URLSearchParams({ then: location.pathname + location.search }).toString();
  };
  link.style.cssText = `
    padding: 0.75rem 1rem; background: var(--lime); color: var(--forest);
    position: sticky; bottom: 0; z-index: 100; display: block; font-weight: 600; text-align: center;
  `;
  document.body.append(link);
}
