import { expect, test } from 'vitest'
import { replying, webClient } from './support/web.ts'

const { send } = webClient()

test('a large whole number in a reply is sent on with its digits', async () => {
  const json = '{"id":1234567890123456789,"low":[-9007199254740993],"small":12,"text":"a\\nb"}'
  const { url, requests } = await replying('application/json', json)
  const { body } = await send(url)
  expect(body).toEqual({ id: 1234567890123456789n, low: [-9007199254740993n], small: 12, text: 'a\nb' })
  await send(url, { method: 'POST', body: { type: 'json', value: body } })
  expect(String(requests[1].body)).toBe(json)
})

test('a secret within a large number is hidden, and the numbers beside it are kept', async () => {
  const { url } = await replying('application/json', '[1111111111987654321,1234567890123456789]')
  expect((await send(url)).body).toEqual(['1111111111[context id]', 1234567890123456789n])
})

test.each(['1e999', '9'.repeat(2000)])('a number that cannot be kept is refused, but not as text', async (number) => {
  const { url } = await replying('application/json', `{"n":${number}}`)
  await expect(send(url)).rejects.toMatchObject({
    code: 'invalid-output',
    message: 'The reply holds a number that is too large to keep. Read it with `as: text`',
  })
  expect((await send(url, { as: 'text' })).body).toBe(`{"n":${number}}`)
})

test("a JSON Feed's numeric ids keep their digits", async () => {
  const items = '[{"id":1234567890123456789},{"id":1234567890123456790}]'
  const { url } = await replying(
    'application/feed+json',
    `{"version":"https://jsonfeed.org/version/1.1","items":${items}}`,
  )
  const { body } = await send(url, { as: 'feed' })
  expect(body.items.map(({ id }) => id)).toEqual(['1234567890123456789', '1234567890123456790'])
}, 60_000)
