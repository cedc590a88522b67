import { DEFAULT_LIMITS } from '@skein/flow'
import { expect, test } from 'vitest'
import { readAgentFiles } from '../../src/pages/agents/read-files.ts'

const read = (content, limits = DEFAULT_LIMITS) => readAgentFiles([new File([content], 'café.yaml')], limits)
const text = 'slug: cafe\ndescription: |\n  Café\n  crème\n'

test('a file saved on Windows reads as a clean one does', async () => {
  const agents = [{ slug: 'cafe', description: 'Café\ncrème\n' }]
  expect(await read(text)).toMatchObject([{ agents }])
  expect(await read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toMatchObject([{ agents }])
})

test.each([
  ['Latin-1', Buffer.from(text, 'latin1'), /café.yaml cannot be read. It is not UTF-8/],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), /not UTF-8/],
  ['an empty file', '# nothing\n', /holds no agent/],
  ['some other JSON', '{ "name": "app" }', /café.yaml cannot be read. It has no slug/],
  ['a list with a stray entry', '- slug: a\n- hello\n', /Its entry 2 has no slug/],
  ['a repeated key', 'slug: a\nslug: b\n', /line 2, column 1$/],
])('%s is refused with the cause', async (_name, content, message) => {
  await expect(read(content)).rejects.toThrow(message)
})

test('files past the size limit are refused unread', async () => {
  await expect(read(text, { ...DEFAULT_LIMITS, requestBytes: 10 })).rejects.toThrow('requestBytes (10)')
})
