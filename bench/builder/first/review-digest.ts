import { deepEqual, equal } from 'node:assert/strict'

export const description = `Build the agent review-digest. It takes "reviews", a list of texts. For each review by itself, the model fast gives a "sentiment"
(positive or negative) and a short "gist". One more call then writes a summary from all the gists, without the reviews
themselves. The outputs are "negative", the number of negative reviews, and "summary". With no reviews no model is called,
and the summary is "No reviews yet."`

const REVIEWS = {
  'The best oolong I have had': { sentiment: 'positive', gist: 'Praises the oolong' },
  'It came three weeks late': { sentiment: 'negative', gist: 'Complains of a delay' },
  'The tin was dented': { sentiment: 'negative', gist: 'Reports damage' },
}

export function model({ has }) {
  const read = Object.keys(REVIEWS).filter((review) => has(review))
  if (read.length === 1) return { text: REVIEWS[read[0]].gist, fields: REVIEWS[read[0]] }
  if (read.length === 0 && has(...Object.values(REVIEWS).map(({ gist }) => gist)))
    return { text: 'Good tea, badly delivered.' }
}

export const cases = {
  async 'three reviews'({ output, model }) {
    deepEqual(await output({ reviews: Object.keys(REVIEWS) }), { negative: 2, summary: 'Good tea, badly delivered.' })
    equal(model.requests.length, 4)
  },
  async none({ output, model }) {
    deepEqual(await output({ reviews: [] }), { negative: 0, summary: 'No reviews yet.' })
    equal(model.requests.length, 0)
  },
}
