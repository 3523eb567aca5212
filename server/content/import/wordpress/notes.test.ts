import { describe, expect, test } from 'vitest';
import { read } from '../../../../tests/support/wordpress-body';

describe('reports', () => {
  test.each<[string, string[], RegExp]>([
    [
      'A [contact-form-7 id="5" title="Ask us"] B',
      ['A B'],
      /shortcode \[contact-form-7 id="5" title="Ask us"\]/,
    ],
    ['A\n[sitemap]\nB', ['A', 'B'], /shortcode \[sitemap\]/],
    ['[box]Inside[/box]', ['Inside'], /\[box\]\. The text inside it is kept/],
    ['<!-- wp:latest-posts /-->', [], /latest-posts/],
    ['<!-- wp:acme/card {"text":"Two words"} /-->', [], /acme\/card.*Two words/],
    ['A<script>let a = b[c_d]</script>', ['A'], /^Left out a script\.$/],
    ['<form><label>Your name <input></label></form>', [], /a form: “Your name”/],
    ['<div style="display:none">Cheap pills</div>', [], /hidden text: “Cheap pills”/],
    ['<iframe src="javascript:alert(1)"></iframe>', [], /no usable address/],
    [
      '<audio src="https://a.example/talk.mp3"></audio>',
      ['{https://a.example/talk.mp3 talk.mp3}'],
      /Made a link/,
    ],
    ['[gallery ids="40"]', [], /Picture 40/],
  ])('%j', (content, expected, note) => {
    const { lines, notes } = read(content);
    expect(lines).toEqual(expected);
    expect(notes).toEqual([expect.stringMatching(note)]);
  });

  test('the words that did not arrive', () => {
    expect(read('Ask <form>your name</form> now').words).toEqual({
      total: 4,
      lost: ['your', 'name'],
    });
  });

  test('a pattern that holds itself, once it has been drawn many times', () => {
    const twice = '<!-- wp:block {"ref":7} /-->'.repeat(2);
    const { notes } = read(twice, { others: [{ id: 7, type: 'wp_block', content: twice }] });
    expect(notes).toEqual([expect.stringContaining('block')]);
  });
});

test.each([
  '<div style="position:absolute; left: -9999px"><a href="/x">Old offer</a></div>',
  '<div style="overflow: hidden; height: 1px">Old offer</div>',
  '<p style="VISIBILITY:hidden">Old offer</p>',
  '<p hidden>Old offer</p>',
  '<!-- wp:group {"metadata":{"blockVisibility":false}} --><!-- wp:paragraph --><p>Old</p><!-- /wp:paragraph --> offer<!-- /wp:group -->',
  '[vc_row disable_element="yes"][vc_column_text]Old offer[/vc_column_text][/vc_row]',
  '[et_pb_text disabled="on"]Old offer[/et_pb_text]',
  '[vc_btn title="Old offer" disable_element="yes"]',
])('what visitors did not see is quoted in a note, and not shown: %s', (hidden) => {
  const { lines, notes } = read(`${hidden}<p style="height:1px; margin-left:-999px">Seen</p>`);
  expect(lines).toEqual(['Seen']);
  expect(notes).toContain('Left out hidden text: “Old offer”');
});
