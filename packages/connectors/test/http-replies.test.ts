import { Readable } from 'node:stream'
import { brotliCompressSync, createGzip, gzipSync } from 'node:zlib'
import { describe, expect, test, vi } from 'vitest'
import { pdfOf } from './support/documents.ts'
import { replying, SECRET, service, webClient } from './support/web.ts'

vi.setConfig({ testTimeout: 120_000 })

const { send, files, warnings } = webClient()
const bodyOf = async (served, as) => (await send((await served).url, { as })).body
const latin1 = (text) => Buffer.from(text, 'latin1')

describe('forms', () => {
  test.each([
    ['application/json', '', undefined, null],
    ['application/problem+json', '\ufeff{"a":[1]}', undefined, { a: [1] }],
    ['application/json', 'OK', undefined, 'OK'],
    ['application/json', '{"a":1}', 'text', '{"a":1}'],
    ['text/plain', '', 'text', ''],
    ['text/plain', '{"a":1}', 'json', { a: 1 }],
    ['text/plain', '12', undefined, '12'],
    [null, 'Köln', undefined, 'Köln'],
    ['text/plain; charset=ISO-8859-1', latin1('K\xf6ln \x80'), undefined, 'Köln €'],
    ['text/html', latin1('<meta charset=shift_jis>\x93\x8c'), undefined, '<meta charset=shift_jis>東'],
  ])('%s %j as %s', async (type, body, as, expected) => {
    expect(await bodyOf(replying(type, body), as)).toEqual(expected)
  })

  test('text that was to be JSON is refused', async () => {
    await expect(bodyOf(replying('text/html', '<p>'), 'json')).rejects.toMatchObject({ code: 'invalid-output' })
  })

  test('anything else is a file, named as the service offers', async () => {
    const headers = { 'content-disposition': "attachment; filename*=UTF-8''K%C3%B6ln.png" }
    const file = await bodyOf(replying('image/png', latin1('\x89PNG'), headers))
    expect(file).toMatchObject({ name: 'Köln.png', mediaType: 'image/png', size: 4 })
    const { url } = await replying('text/csv', 'a,b')
    expect((await send(`${url}/my%20rows.csv?x=1`, { as: 'file' })).body.name).toBe('my rows.csv')
  })

  test('compressed replies are unpacked, and HEAD has no body', async () => {
    const packed = await replying('application/json', gzipSync('[1]'), { 'content-encoding': 'gzip', 'X-Up': 'a' })
    expect(await send(packed.url)).toMatchObject({ status: 200, headers: { 'x-up': 'a' }, body: [1] })
    expect((await send(packed.url, { method: 'HEAD' })).body).toBeNull()
    expect(await bodyOf(replying('text/plain', brotliCompressSync('br'), { 'content-encoding': 'br' }))).toBe('br')
  })

  test.each([
    [
      'application/problem+json',
      `{"id":12345678901234567890,"a":"${SECRET.replace('&', '\\u0026')}","c":987654321}`,
      { id: 12345678901234567890n, a: '[secret KEY]', c: '[context id]' },
    ],
    ['application/json', '{"cut', '{"cut'],
    ['application/json', '1e999', '1e999'],
    ['text/html', `<p>${SECRET}`, '<p>[secret KEY]'],
    ['application/json', '', null],
  ])('a failure of the type %s gives its body: %s', async (type, sent, body) => {
    expect((await send((await replying(type, sent, {}, 404)).url, { as: 'feed' })).body).toEqual(body)
  })

  test('a failure past 1 MB gives the start of its body as text', async () => {
    const { url } = await replying('application/json', `{"key":"${SECRET}"}${' '.repeat(1_100_000)}`, {}, 503)
    const { status, body } = await send(url, { as: 'file' })
    expect({ status, body }).toEqual({ status: 503, body: `${'{"key":"[secret KEY]"}'.padEnd(2000)}…` })
  })
})

describe('limits', () => {
  function* forever() {
    for (;;) yield Buffer.alloc(65_536, 'a')
  }

  test.each([
    ['text/plain', false, /resultBytes/],
    ['text/plain', true, /resultBytes/],
    ['image/png', true, /fileBytes/],
  ])('an endless %s reply (compressed: %s) is cut off', async (type, compressed, message) => {
    const closed = vi.fn()
    const served = service((res) => {
      const source = Readable.from(forever())
      res.writeHead(200, { 'content-type': type, ...(compressed && { 'content-encoding': 'gzip' }) })
      res.on('close', () => closed(source.destroy()))
      const stream = compressed ? source.pipe(createGzip()) : source
      stream.pipe(res)
    })
    await expect(bodyOf(served)).rejects.toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringMatching(message),
    })
    await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 30_000)
  })

  test('an announced size is refused before the body comes', async () => {
    const served = service((res) => res.writeHead(200, { 'content-length': 1e9 }).flushHeaders())
    await expect(bodyOf(served)).rejects.toMatchObject({ code: 'limit-exceeded' })
  })

  test('deep JSON is refused', async () => {
    const served = replying('application/json', '['.repeat(20_000) + ']'.repeat(20_000))
    await expect(bodyOf(served)).rejects.toThrow(/jsonDepth/)
  })
})

describe('secrets that come back', () => {
  test('in headers, and in JSON however it spells them', async () => {
    const json = `{"a":"${SECRET}","b":"${SECRET.replace('&', '\\u0026')}","c":987654321,"d":1}`
    expect(await send((await replying('application/json', json, { echo: SECRET })).url)).toMatchObject({
      headers: { echo: '[secret KEY]' },
      body: { a: '[secret KEY]', b: '[secret KEY]', c: '[context id]', d: 1 },
    })
  })

  test("in a file's name and bytes", async () => {
    const { url } = await replying('application/octet-stream', `\0${SECRET}`)
    const file = await files.read((await send(`${url}/${encodeURIComponent(SECRET)}`)).body.id)
    expect([file.name, String(file.bytes)]).toEqual(['[secret KEY]', '\0[secret KEY]'])
  })
})

describe('the web', () => {
  test('an article is the main text of a page', async () => {
    const story =
      'The harbour reopened on Monday, after a winter of repairs, and the first ferry left at dawn. '.repeat(8)
    const page = `<!doctype html><html><head><title>Harbour reopens</title><script>track()</script></head><body>
      <nav><a href="/">Home</a></nav><article><p>${story}</p><p>${SECRET.replace('&', '&amp;')}</p></article>
      <footer>Cookies</footer></body></html>`
    expect(await bodyOf(replying('text/html', page), 'article')).toEqual({
      title: 'Harbour reopens',
      text: `${story.trim()}\n\n[secret KEY]`,
    })
    expect(await bodyOf(replying('text/html', '<title>T</title><p>Bare'), 'article')).toEqual({
      title: 'T',
      text: 'Bare',
    })
    expect(await bodyOf(replying('text/html', ''), 'article')).toEqual({ title: '', text: '' })
  })

  test('an article may be a document, whose pages with no text are told of', async () => {
    const { url } = await replying('application/pdf', await pdfOf(['', `Key ${SECRET}`]))
    expect((await send(`${url}/report.pdf`, { as: 'article' })).body).toEqual({
      title: 'report.pdf',
      text: 'Key [secret KEY]',
    })
    expect(warnings).toContainEqual({ code: 'pages-skipped', message: expect.stringContaining('on page 1 of 2') })
    const scan = bodyOf(replying('application/pdf', await pdfOf([''])), 'article')
    await expect(scan).rejects.toMatchObject({ code: 'invalid-output', message: expect.stringContaining('no text') })
  })

  test('RSS, in the encoding that it declares', async () => {
    const rss = `<?xml version="1.0" encoding="ISO-8859-1"?><rss version="2.0"><channel><title>News</title>
      <item><guid isPermaLink="false">007</guid><title>K\xf6ln &amp; Bonn</title><link>https://example.com/1</link>
        <pubDate>Tue, 02 Jan 2024 10:00:00 +0100</pubDate><description><![CDATA[<p>Two <b>cities</b></p>]]></description></item>
      <item><title>2024</title></item></channel></rss>`
    const { items } = await bodyOf(replying('application/rss+xml', latin1(rss)), 'feed')
    expect(items).toEqual([
      {
        id: '007',
        title: 'Köln & Bonn',
        link: 'https://example.com/1',
        date: '2024-01-02T09:00:00.000Z',
        summary: 'Two cities',
      },
      { id: expect.stringMatching(/^\w{64}$/), title: '2024', link: null, date: null, summary: null },
    ])
  })

  test('Atom, with a relative link', async () => {
    const atom = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Log</title><entry><id>urn:1</id><title>a &lt; b</title>
      <link rel="edit" href="/edit"/><link href="/posts/1"/><updated>2024-01-02T00:00:00Z</updated>
      <content type="html">&lt;p&gt;Body&lt;/p&gt;</content></entry></feed>`
    const { url } = await replying('application/atom+xml', atom)
    expect((await send(url, { as: 'feed' })).body.items).toEqual([
      { id: 'urn:1', title: 'a < b', link: `${url}/posts/1`, date: '2024-01-02T00:00:00.000Z', summary: 'Body' },
    ])
  })

  test('a page is not a feed', async () => {
    await expect(bodyOf(replying('text/html', '<p>Hi'), 'feed')).rejects.toMatchObject({ code: 'invalid-output' })
  })
})
