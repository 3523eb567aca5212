import { FOREST, LEAF, LIME } from '../colour';
import { cells, centre, inset, times } from '../geometry';
import { disc, line, outline, polygon, rect, shape } from '../svg';
import {
  bar,
  button,
  dark,
  GREY,
  grid,
  HEADING,
  light,
  PAPER,
  pin,
  play,
  rule,
  SKY,
  text,
  view,
  WHITE,
} from './kit';

/** A sketch of each type of section, for the Studio's 'Add item' menu. */
export const SECTION_PICTURES: Record<string, () => string> = {
  pageHeader: () =>
    dark(
      bar(10, 22, 16, LIME, 2),
      bar(10, 29, 48, WHITE, 6),
      bar(10, 38, 34, WHITE, 6),
      text(10, 50, 44, 2),
      view([68, 20, 42, 40]),
    ),
  prose: () => light(bar(10, 14, 26), text(46, 15, 64, 5), text(46, 46, 64, 5)),
  split: () => light(bar(10, 18, 40), text(10, 29, 44, 4), button(10, 55), view([64, 16, 46, 48])),
  reasons: () =>
    light(
      HEADING,
      grid(3, 2, ([x, y, width]) => [
        rule(x, y, width),
        disc([x + 4, y + 7], 3.5, LEAF),
        text(x, y + 14, width - 4, 2),
      ]),
    ),
  steps: () =>
    light(
      HEADING,
      rule(16, 38, 84, LEAF),
      grid(4, 1, ([x, , width]) => [
        disc([x + 6, 38], 6, FOREST),
        disc([x + 6, 38], 2, LIME),
        text(x, 51, width - 2, 3),
      ]),
    ),
  questions: () =>
    light(
      bar(10, 14, 26),
      times(4, (row) => [
        rule(46, 14 + row * 14, 64),
        bar(46, 20 + row * 14, 42, FOREST, 3),
        rect([103, 21 + row * 14, 7, 1.2], LEAF),
        rect([105.9, 18.1 + row * 14, 1.2, 7], LEAF),
      ]),
    ),
  latestArticles: () =>
    light(
      HEADING,
      view([10, 22, 48, 48]),
      bar(64, 24, 44, FOREST, 4),
      text(64, 32, 44, 2),
      [46, 59].map((y) => [rule(64, y, 46), bar(64, y + 5, 36, FOREST, 3)]),
    ),
  downloads: () =>
    light(
      HEADING,
      grid(2, 2, ([x, y]) => [
        rect([x, y + 2, 13, 17], FOREST, 2),
        line(
          [
            [x + 3, y + 11],
            [x + 6.5, y + 15],
            [x + 6.5, y + 6],
            [x + 6.5, y + 15],
            [x + 10, y + 11],
          ],
          LIME,
          1.3,
        ),
        bar(x + 17, y + 4, 26, FOREST, 3),
        text(x + 17, y + 11, 26, 2),
      ]),
    ),
  pictureCards: () =>
    light(
      HEADING,
      grid(3, 1, ([x, y, width, height]) => [
        rect([x, y, width, height], WHITE, 3),
        view([x, y, width, 22]),
        bar(x + 4, y + 27, 18, FOREST, 3),
        text(x + 4, y + 35, 22, 2),
      ]),
    ),
  gallery: () =>
    dark(
      [...cells([10, 10, 100, 33], 2, 1, 3), ...cells([10, 46, 100, 24], 3, 1, 3)].map((cell) =>
        view(cell),
      ),
    ),
  filmSection: () => light(bar(38, 9, 44), rect([18, 20, 84, 50], FOREST, 4), play([60, 45])),
  banner: () =>
    light(view([0, 14, 120, 52], FOREST), bar(22, 30, 76, WHITE, 6), button(50, 44, LIME)),
  hero: () =>
    dark(
      view([0, 0, 120, 80], '#3f7a62'),
      bar(10, 22, 58, WHITE, 8),
      bar(10, 33, 44, WHITE, 8),
      button(10, 50, LIME),
      times(3, (dot) => disc([12 + dot * 6, 70], 1.5, WHITE)),
    ),
  serviceCards: () =>
    light(
      HEADING,
      grid(3, 2, ([x, y, width, height]) => [
        rect([x, y, width, height], WHITE, 3),
        disc([x + 7, y + 7], 4, FOREST),
        text(x + 3, y + 14, 22, 1),
        bar(x + 3, y + 18, 10, LEAF, 2),
      ]),
    ),
  serviceList: () =>
    light(
      rule(10, 12, 100, FOREST),
      bar(10, 18, 24),
      times(4, (row) => [
        disc([50, 22 + row * 14], 4.5, FOREST),
        bar(58, 18 + row * 14, 28, FOREST, 3),
        text(58, 24 + row * 14, 50, 1),
      ]),
    ),
  people: () =>
    light(
      HEADING,
      grid(4, 1, ([x, y, width]) => [
        rect([x, y, width, 30], SKY, 3),
        disc([x + 11, y + 12], 5.5, FOREST),
        shape(`M${x + 2} ${y + 30}a9 11 0 0 1 18 0Z`, FOREST),
        bar(x, y + 35, 17, FOREST, 3),
        text(x, y + 42, 20, 1),
      ]),
    ),
  accreditations: () =>
    light(
      bar(10, 12, 24),
      cells([42, 10, 68, 60], 1, 2, 4).map((cell) => {
        const [x, y] = cell;
        return [
          rect(cell, WHITE, 3),
          outline(inset(cell, 2), GREY, 0.6, 2),
          disc([x + 13, y + 14], 7, FOREST),
          line(
            [
              [x + 10, y + 14],
              [x + 12, y + 16.5],
              [x + 16, y + 11.5],
            ],
            LIME,
            1.4,
          ),
          bar(x + 25, y + 8, 32, FOREST, 3),
          text(x + 25, y + 15, 36, 2),
        ];
      }),
    ),
  logos: () =>
    light(
      bar(38, 20, 44),
      cells([8, 34, 104, 22], 4, 1, 3).map((cell, index) => {
        const [x, y] = centre(cell);
        const marks = [
          disc([x, y], 6, LEAF),
          bar(x - 9, y - 2, 18, '#2b4a6b'),
          polygon(
            [
              [x - 7, y + 6],
              [x, y - 6],
              [x + 7, y + 6],
            ],
            '#9a4f2b',
          ),
          rect([x - 5, y - 5, 10, 10], '#2f7479'),
        ];
        return [rect(cell, WHITE, 3), marks[index] ?? []];
      }),
    ),
  counters: () =>
    dark(
      grid(4, 1, ([x]) => [
        rect([x, 27, 0.7, 26], GREY),
        rect([x + 4, 29, 2.4, 14], LIME, 1),
        outline([x + 10.5, 30.2, 7, 11.6], LIME, 2.4, 3.5),
        text(x + 4, 48, 16, 1),
      ]),
    ),
  testimonials: () =>
    light(
      HEADING,
      grid(3, 1, ([x, y, width, height]) => [
        rect([x, y, width, height], WHITE, 3),
        [4, 10].map((by) => shape(`M${x + by} ${y + 13}v-4l3-5h2l-2 5h1.5v4Z`, LEAF)),
        text(x + 4, y + 18, 22, 4),
        bar(x + 4, y + 40, 14, FOREST, 3),
      ]),
    ),
  openings: () =>
    light(
      HEADING,
      grid(2, 1, ([x, y, width, height]) => [
        rect([x, y, width, height], WHITE, 3),
        bar(x + 5, y + 7, 30, FOREST, 4),
        text(x + 5, y + 16, 38, 3),
        bar(x + 5, y + 38, 18, LEAF, 3),
      ]),
    ),
  enquiryForm: () =>
    dark(
      bar(10, 20, 30, WHITE),
      text(10, 31, 30, 3),
      rect([50, 10, 60, 60], WHITE, 4),
      [...cells([55, 16, 50, 19], 2, 2, 3), [55, 38, 50, 16] as const].map((cell) =>
        outline(cell, GREY, 0.8, 2),
      ),
      button(55, 58),
    ),
  customForm: () =>
    light(
      bar(10, 20, 30, FOREST),
      text(10, 31, 30, 3),
      rect([50, 10, 60, 60], WHITE, 4),
      outline([55, 16, 50, 8], GREY, 0.8, 2),
      [29, 38, 47].map((y, place) => [
        outline([55, y, 5, 5], LEAF, place === 1 ? 2 : 0.8, 1),
        bar(64, y + 1.5, 34 - 6 * place, GREY, 2),
      ]),
      button(55, 58),
    ),
  offices: () =>
    light(
      HEADING,
      grid(3, 1, ([x, y, width]) => [
        rule(x, y + 2, width, LEAF),
        pin(x + 6, y + 13, LEAF, PAPER),
        bar(x, y + 27, 20, FOREST, 3),
        text(x, y + 34, 26, 3),
      ]),
    ),
  mapSection: () =>
    light(
      rect([10, 14, 64, 52], SKY, 4),
      line(
        [
          [10, 52],
          [36, 46],
          [74, 56],
        ],
        PAPER,
        3,
      ),
      line(
        [
          [26, 14],
          [32, 66],
        ],
        PAPER,
        2,
      ),
      line(
        [
          [62, 14],
          [56, 66],
        ],
        PAPER,
        2,
      ),
      pin(44, 32, FOREST, LIME),
      bar(82, 26, 26),
      text(82, 37, 28, 4),
    ),
  linkList: () =>
    dark(
      disc([60, 14], 6, LIME),
      bar(44, 24, 32, WHITE, 3),
      bar(34, 33, 52, LIME, 9),
      [46, 59].map((y) => outline([34, y, 52, 9], GREY, 0.8, 4.5)),
    ),
};
