import type { ReactNode } from 'react';
import { renderToStaticMarkup as render } from 'react-dom/server';
import { expect, test, vi } from 'vitest';

// Test files share loaded modules, so these two get copies of their own around the mock.
vi.resetModules().doMock('@remix-run/react', () => ({
  Link: ({ to, children }: { to: string; children: ReactNode }) => <a href={to}>{children}</a>,
}));
const { BlogCard } = await import('./blog-card');
const { ProjectCard } = await import('./project-card');
vi.resetModules().doUnmock('@remix-run/react');

test('a blog card has its defaults', () => {
  const html = render(<BlogCard />);
  expect(html).toContain('<a href="#">Title</a>');
  expect(html).toContain('<p>SubTitle</p>');
  expect(html).toMatch(/<img[^>]* width="370" height="230"/);
  expect(render(<BlogCard showHeader />)).not.toBe(html);
});

test("a project card leads to its project, and a service's to its route alone", () => {
  const card = { title: 'A plant', routeLink: '/projects', projectId: 'etp' };
  expect(render(<ProjectCard {...card} />)).toMatch(/href="\/projects\/etp"[^>]*>View More/);
  expect(render(<ProjectCard {...card} isProject={false} />)).toContain('href="/projects"');
});
