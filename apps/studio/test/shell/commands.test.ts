import { expect, test } from 'vitest'
import { rankCommands } from '../../src/app/rank-commands.ts'
import { matchesShortcut } from '../../src/ui/shortcut.ts'

const none = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false }

test.each([
  ['mod+z', { key: 'z', code: 'KeyZ', ctrlKey: true }, true],
  ['mod+z', { key: 'z', code: 'KeyZ', metaKey: true }, true],
  ['mod+z', { key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, false],
  ['mod+z', { key: 'я', code: 'KeyZ', ctrlKey: true }, true],
  ['mod+z', { key: 'y', code: 'KeyZ', ctrlKey: true }, false],
  ['z', { key: 'z', code: 'KeyZ', ctrlKey: true }, false],
  ['shift+1', { key: '!', code: 'Digit1', shiftKey: true }, true],
  ['?', { key: '?', code: 'Slash', shiftKey: true }, true],
  ['mod++', { key: '+', code: 'Equal', ctrlKey: true, shiftKey: true }, true],
])('%s against %j is %s', (shortcut, press, matches) => {
  expect(matchesShortcut({ ...none, ...press }, shortcut)).toBe(matches)
})

test('the palette puts the closest title first, and needs every word', () => {
  const commands = ['Re-run', 'Run test', 'Deploy', 'Run'].map((title) => ({ title, group: 'Agent' }))
  const titles = (search) => rankCommands(commands, search).map(({ title }) => title)
  expect(titles('run')).toEqual(['Run', 'Run test', 'Re-run'])
  expect(titles('test agent')).toEqual(['Run test'])
  expect(titles('')).toEqual(['Re-run', 'Run test', 'Deploy', 'Run'])
})

test("a page's own commands come before those of every page", () => {
  const commands = ['Studio', 'Go to', 'Canvas'].map((group) => ({ title: 'Do it', group }))
  expect(rankCommands(commands, '').map(({ group }) => group)).toEqual(['Canvas', 'Go to', 'Studio'])
})
