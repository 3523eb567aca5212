// The home page is the page at /home, which the splat route loads when it is given no path.
export { default, headers, loader, meta } from './$';
