type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/**
 * Page translators move text into elements of their own, and React throws, emptying the page,
 * when it next reaches for a node that is no longer where it left it.
 */
export function tolerateMovedNodes(): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- both are called with `call` below
  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(child: Child): Child {
    if (child.parentNode) removeChild.call(child.parentNode, child);
    return child;
  };
  Node.prototype.insertBefore = function <Added extends Node>(
    added: Added,
    next: Node | null,
  ): Added {
    insertBefore.call(this, added, next?.parentNode === this ? next : null);
    return added;
  };
}

/**
 * When an add-on has changed the page before hydration, React builds it anew. The function that
 * this returns carries over what was entered, and the focus, from the discarded controls.
 */
export function rememberEntries(root: Element): () => void {
  const controls = () => [...root.querySelectorAll<Control>(':is(input, textarea, select)[name]')];
  const served = controls();
  let focused: unknown = document.activeElement;
  root.addEventListener('focusin', ({ target }) => (focused = target));

  return () => {
    const rebuilt = controls();
    for (const old of served.filter(({ isConnected }) => !isConnected)) {
      const sameName = ({ name }: Control) => name === old.name;
      const fresh = rebuilt.filter(sameName)[served.filter(sameName).indexOf(old)];
      if (!fresh) continue;
      if ('files' in old && 'files' in fresh) fresh.checked = old.checked;
      if ('files' in old && 'files' in fresh && old.files) fresh.files = old.files;
      else fresh.value = old.value;
      if (old === focused) fresh.focus();
      fresh.dispatchEvent(new Event('input', { bubbles: true }));
    }
    served.length = 0;
  };
}
