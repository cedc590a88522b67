const text = { type: 'string' }

export const transform = (name: string, value: object, settings = {}) => ({
  name,
  kind: 'transform',
  value,
  ...settings,
})

/** A sub-agent with a text and a number on each side. */
export const scorer = {
  format: 1,
  slug: 'scorer',
  name: 'Scorer',
  inputs: { text, weight: { type: 'number', required: false } },
  steps: [transform('rate', { verdict: 'Fine: <<input.text>>', score: 7 })],
  outputs: { verdict: '<<step.rate.verdict>>', score: '<<step.rate.score>>' },
}

/**
 * Entry → first → second → Exit
 *                 score            (a call of scorer, not yet wired)
 */
export const chain = {
  format: 1,
  slug: 'chain',
  inputs: { message: text, count: { type: 'number' } },
  steps: [
    transform('first', { words: '<<input.message>>' }),
    transform('second', { line: 'Said: <<step.first.words>>' }),
    { name: 'score', kind: 'subagent', agent: 'scorer', input: {} },
  ],
  outputs: { reply: '<<step.second.line>>' },
  layout: {
    $entry: { x: 0, y: 0 },
    first: { x: 200, y: 0 },
    second: { x: 480, y: 0 },
    score: { x: 480, y: 200 },
    $exit: { x: 720, y: 0 },
  },
}

export const blank = { format: 1, slug: 'blank', inputs: { task: text } }
