/** Styles for a row's one link, which covers the nearest positioned box around it. */
export const ROW_LINK = `
  text-decoration: none;

  &:hover {
    text-decoration: underline;
    text-decoration-thickness: 1px;
  }

  &::after {
    content: '';
    position: absolute;
    inset: 0;
  }
`;
