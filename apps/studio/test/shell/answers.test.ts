import { once } from 'node:events'
import { createServer } from 'node:http'
import { createTRPCClient, httpLink } from '@trpc/client'
import { expect, onTestFinished, test } from 'vitest'
import { forProcedures, restJson } from '../../src/api/answers.ts'
import { serverFetch } from '../../src/api/expiry.ts'

async function answering(status, type, body) {
  const server = createServer((_request, response) => response.writeHead(status, { 'content-type': type }).end(body))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  const client = createTRPCClient({ links: [httpLink({ url, fetch: forProcedures(serverFetch) })] })
  return { procedure: () => client.any.query(), route: () => restJson(url) }
}

const PAGE = '<html><body><h1>Sorry</h1></body></html>'

test.each([
  [502, 'text/html', PAGE, 'The server is not answering. Try again in a moment. (HTTP 502)'],
  [413, 'text/html', PAGE, 'too large for a proxy in front of the server'],
  [504, 'application/json', '{"message":"Endpoint request timed out"}', 'check whether it went through'],
  [431, 'application/json', '{"error":"Request Header Fields Too Large"}', 'too many cookies'],
  [403, 'application/json', '{"error":{"code":403,"message":"Blocked"}}', 'A proxy or firewall'],
  [404, 'text/plain', '', 'Something other than Skein answered the request. (HTTP 404)'],
  [200, 'text/html', PAGE, 'did not come from Skein'],
  [200, 'application/json', '{"result":{"da', 'was cut short'],
])('a foreign %i in %s is put into words', async (status, type, body, words) => {
  const { procedure, route } = await answering(status, type, body)
  await expect(procedure()).rejects.toThrow(words)
  await expect(route()).rejects.toThrow(words)
})

test("Skein's own refusals keep their words", async () => {
  const error = { code: -32600, message: 'The body is too large', data: { httpStatus: 413 } }
  const { procedure } = await answering(413, 'application/json', JSON.stringify({ error }))
  await expect(procedure()).rejects.toMatchObject({ message: error.message, data: error.data })
  const { route } = await answering(503, 'application/problem+json', '{"detail":"The database failed."}')
  await expect(route()).rejects.toThrow('The database failed.')
})
