import { describe, expect, test, vi } from 'vitest'
import { isPublicAddress } from '../src/http/index.ts'
import { replying, service, webClient } from './support/web.ts'

vi.setConfig({ testTimeout: 60_000 })

const { send, files } = webClient()
const guarded = webClient([])
const post = { method: 'POST', headers: { 'x-key': 'k' }, body: { type: 'json', value: { a: 1 } } }

describe('addresses', () => {
  test.each(
    `0.0.0.0 127.8.9.1 10.0.0.1 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255
    :: ::1 fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::a00:1
    2002:7f00:1:: nonsense`.split(/\s+/),
  )('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false))

  test.each(['8.8.8.8', '172.32.0.1', '2606:4700::1', '::ffff:8.8.8.8', '64:ff9b::808:808'])(
    '%s is public',
    (address) => expect(isPublicAddress(address)).toBe(true),
  )

  test('loopback is refused however it is spelt, with no connection made', async () => {
    const { port, server } = await replying('text/plain', 'inside')
    const connected = vi.fn()
    server.on('connection', connected)
    for (const host of ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']) {
      await expect(guarded.send(`http://${host}:${port}/`, post)).rejects.toMatchObject({
        code: 'host-not-allowed',
        unanswered: false,
      })
    }
    expect(connected).not.toHaveBeenCalled()
  })

  test('a redirect is checked like a request', async () => {
    const inner = await replying('text/plain', 'inside')
    const outer = await replying(null, '', { location: `http://localhost:${inner.port}/` }, 302)
    await expect(send(outer.url)).rejects.toThrow(/SKEIN_ALLOW_HOSTS/)
    await expect(send(outer.url, { allowedHosts: [['127.0.0.1']] })).rejects.toThrow(/localhost.*allowedHosts/)
    expect([outer.requests.length, inner.requests.length]).toEqual([2, 0])
  })

  test('every list must hold the host, and no list opens a private one', async () => {
    const { url } = await replying('text/plain', 'ok')
    const refused = { code: 'host-not-allowed' }
    expect((await send(url, { allowedHosts: [['127.0.0.1'], ['a.example', '127.0.0.1']] })).body).toBe('ok')
    await expect(send(url, { allowedHosts: [['127.0.0.1'], []] })).rejects.toMatchObject(refused)
    await expect(guarded.send(url, { allowedHosts: [['127.0.0.1']] })).rejects.toMatchObject(refused)
  })
})

describe('redirects', () => {
  test.each([
    [307, 'POST', '{"a":1}'],
    [303, 'GET', ''],
    [302, 'GET', ''],
  ])('%i within an origin keeps the headers', async (status, method, body) => {
    const { url, requests } = await service((res, req) =>
      req.url === '/' ? res.writeHead(status, { location: '/next' }).end() : res.end(),
    )
    await send(url, post)
    expect(requests[1]).toMatchObject({ method, url: '/next', headers: { 'x-key': 'k' }, body: Buffer.from(body) })
  })

  test('another origin gets neither the headers nor the body', async () => {
    const other = await replying(null, '')
    await send((await replying(null, '', { location: other.url }, 307)).url, post)
    const [{ headers, body }] = other.requests
    expect([headers['x-key'], body.length]).toEqual([undefined, 0])
  })

  test('a ring ends', async () => {
    await expect(send((await replying(null, '', { location: '/' }, 302)).url)).rejects.toThrow(/more than 10 times/)
  })
})

describe('whether a request went unanswered', () => {
  test('yes, if the connection drops after it was sent, and it is not sent again', async () => {
    const { url, requests } = await service((res, req) => (req.url === '/warm' ? res.end() : res.destroy()))
    await send(`${url}/warm`)
    const error = await send(`${url}/private-path`, post).catch((error) => error)
    expect(error).toMatchObject({ code: 'http-error', unanswered: true })
    expect(error.message).toBe('No answer came from 127.0.0.1: the connection was closed')
    expect(requests).toHaveLength(2)
  })

  test('yes, if it is aborted while the service thinks, which closes the connection', async () => {
    const stop = new AbortController()
    const closed = vi.fn()
    const { url } = await service((res) => {
      res.on('close', closed)
      stop.abort()
    })
    await expect(send(url, post, stop.signal)).rejects.toMatchObject({ unanswered: true })
    await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 30_000)
  })

  test('no, if the handshake failed or the port was closed', async () => {
    const { url, close } = await replying(null, '')
    const unsent = { code: 'http-error', unanswered: false }
    await expect(send(url.replace('http:', 'https:'), post)).rejects.toMatchObject(unsent)
    close()
    await expect(send(url, post)).rejects.toMatchObject(unsent)
  })

  test('yes, if it was accepted and the rest of the answer never came', async () => {
    const broken = await service((res) => res.write('part', () => res.destroy()))
    const seeOther = await service((res, req) =>
      req.method === 'POST' ? res.writeHead(303, { location: '/' }).end() : res.destroy(),
    )
    const resultFails = await service((res, req) =>
      res.writeHead(req.method === 'POST' ? 303 : 500, { location: '/' }).end(),
    )
    for (const { url } of [broken, seeOther, resultFails]) {
      await expect(send(url, post)).rejects.toMatchObject({ code: 'http-error', unanswered: true })
    }
  })
})

describe('what is sent', () => {
  test('a form and a multipart body', async () => {
    const { url, requests } = await replying(null, '')
    await send(url, { method: 'POST', body: { type: 'form', value: [['q', 'a&b ü']] } })
    expect(String(requests[0].body)).toBe('q=a%26b+%C3%BC')

    const file = await files.save({ name: 'a "b".txt', mediaType: 'text/plain', bytes: Buffer.from('content') })
    const value = Object.entries({ note: 'hi', upload: file })
    await send(url, {
      method: 'POST',
      headers: { 'content-type': 'multipart/form-data' },
      body: { type: 'multipart', value },
    })
    const form = await new Response(requests[1].body, { headers: requests[1].headers }).formData()
    const upload = form.get('upload')
    expect([form.get('note'), upload.name, await upload.text()]).toEqual(['hi', 'a "b".txt', 'content'])
  })

  test('a header stays one header', async () => {
    const { url, requests } = await replying(null, '')
    await expect(send(url, { headers: { a: 'x\r\nb: y' } })).rejects.toMatchObject({ code: 'invalid-input' })
    await send(url.replace('//', '//me:p%40ss@'), { ...post, headers: { a: '東京', 'content-length': '1' } })
    const [{ headers, body }] = requests
    expect(Buffer.from(headers.a, 'latin1').toString()).toBe('東京')
    expect([headers.authorization, String(body)]).toEqual([`Basic ${btoa('me:p@ss')}`, '{"a":1}'])
  })

  test('only web addresses', async () => {
    await expect(send('data:text/plain,hello')).rejects.toMatchObject({ code: 'invalid-input' })
  })
})

test('a service may be silent only for as long as the request says', async () => {
  const [mute, halting] = [await service(() => {}), await service((res) => res.writeHead(200).write('a'))]
  for (const { url } of [mute, halting])
    await expect(send(url, { silenceMs: 50 })).rejects.toThrow(/silent for too long/)
})
