import { STATES } from '../../../../domain/compliance/states';
import { stem, stemsOf, wordsOf } from '~/features/search/words';

/** Words that any business might use of itself. */
export const FILLER = new Set(
  stemsOf(`run running own operate operating start starting set setting up open opening planning new
  small big large medium micro tiny scale msme little local family business company firm pvt ltd
  private limited unit factory industry industrial make making maker made manufacture manufacturing
  manufacturer mfg produce producing production job doing using use based type kind all only
  also etc other such like including into per than having has us its category pollution
  cpcb consent noc licence come under fall no keep deal near
  banana banane banate banata karkhana karkhane kaam udyog dhanda chalate chalata karte karta chota
  chhota choti chhoti wala wali wale
  बनाना बनाने बनाते बनाता कारखाना कारखाने फैक्ट्री फैक्टरी काम उद्योग धंधा चलाते चलाता करते करता छोटा छोटी
  निर्माण इकाई यूनिट वाला वाली वाले`),
);

/** They tell a rice mill from a rice shop, but name no trade by themselves. */
export const GENERAL = new Set(
  stemsOf(`plant mill shop store work workshop centre house facility project service product item
  goods process processing machine operation dukan प्लांट मिल दुकान मशीन`),
);

/** By itself each is a place of its own kind: a college is no medical college, nor a bank a blood bank. */
export const PREMISES = stemsOf('college school institute bank home office park club market');

const STATE_NAME = new RegExp(`\\b(?:${Object.values(STATES).join('|')}|India)\\b`, 'gi');

/** From a word such as 'without' to the end of its bracket or clause. */
const EXCLUSION =
  /\b(?:without|excluding|except|other than|not|no(?!\W*\d))\b((?:(?!\b(?:with|but)\b)[^();:])*)/gi;

export interface Reading {
  words: string[];
  /** What it names only to rule it out: the dyeing of 'weaving (without dyeing)'. */
  excluded: string[];
}

/** Non-ferrous is one word, so that it is not found as ferrous. */
const tradeWordsOf = (text: string): string[] =>
  wordsOf(text.replace(/\bnon[- ]/gi, 'non')).filter((word) => !FILLER.has(stem(word)));

export function read(text: string): Reading {
  const excluded: string[] = [];
  const rest = text.replace(EXCLUSION, (_, clause: string) => {
    excluded.push(...tradeWordsOf(clause).map(stem));
    return ' ';
  });
  return { words: tradeWordsOf(rest), excluded };
}

/** Where a unit is says nothing of its trade. */
export const withoutStates = (typed: string): string => typed.replace(STATE_NAME, ' ');

/** The words that may be the names of towns. */
export const placesIn = (typed: string): string[] =>
  wordsOf(typed.match(/(?<=\b(?:in|at|near) )\p{L}+/giu)?.join(' ') ?? '');
