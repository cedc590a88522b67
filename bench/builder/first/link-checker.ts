import { deepEqual } from 'node:assert/strict'

export const description = `Build the agent link-checker, which uses no model. It takes "urls", a list of addresses, and fetches them, at most three at a time. One that
fails must not stop the others. The outputs are "working", how many answered well, and "broken": for each of the others, in the order
given, an object with its "url" and the HTTP "status" that it answered with, or null if it gave no answer.`

export const cases = {
  async mixed({ output, shop }) {
    const urls = ['fine-1', 'gone', 'fine-2', 'broken'].map((page) => `${shop.url}/pages/${page}`)
    deepEqual(await output({ urls }), {
      working: 2,
      broken: [
        { url: urls[1], status: 404 },
        { url: urls[3], status: 500 },
      ],
    })
  },
  async 'no answer'({ output, shop }) {
    await shop.close()
    deepEqual(await output({ urls: [shop.url] }), { working: 0, broken: [{ url: shop.url, status: null }] })
  },
  async none({ output }) {
    deepEqual(await output({ urls: [] }), { working: 0, broken: [] })
  },
}
