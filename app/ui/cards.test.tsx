import { renderToStaticMarkup as render } from 'react-dom/server';
import { expect, test } from 'vitest';
import { BlogCard } from './blog-card';
import { ProjectCard } from './project-card';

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
