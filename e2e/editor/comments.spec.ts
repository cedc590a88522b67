import { execFile } from 'node:child_process'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { expect, test } from '../support/index.ts'
import { ADMIN_KEY, BIN } from '../support/server.ts'
import { drag, node, openAgent, saved, spot, title } from './canvas.ts'
import { inspectorOf } from './inspector.ts'

const TEXT = `# Sorts a ticket.
slug: triage
format: 1

inputs:
  ticket: { type: string }   # from the help desk

steps:
  # Cheap on purpose.
  - name: classify
    kind: llm
    model: 'fast'
    prompt: |   # keep it short
      Classify this.
      <<input.ticket>>

  # For the audit.
  - { name: log, kind: transform, value: { label: <<step.classify.output>> } }

outputs:
  label: "<<step.log.label>>"

layout:
  $entry: { x: 0, y: 0 }
  classify: { x: 320, y: 0 }
  log: { x: 640, y: 0 }
  $exit: { x: 960, y: 0 }
`

test('a pushed file is edited in the studio, and a pull changes only those lines', async ({ page, server }, info) => {
  const cwd = info.outputPath('project')
  const env = { PATH: process.env.PATH, SKEIN_URL: server.url, SKEIN_API_KEY: ADMIN_KEY }
  const skein = (...args: string[]) => promisify(execFile)(process.execPath, [BIN, ...args], { cwd, env })
  const read = (folder: string) => readFile(`${cwd}/${folder}/triage.yaml`, 'utf8')
  await mkdir(`${cwd}/agents`, { recursive: true })
  await writeFile(`${cwd}/agents/triage.yaml`, TEXT)
  await skein('push', 'agents')

  await openAgent(page, 'triage')
  const panel = inspectorOf(page)
  await panel.select('classify')
  await panel.field('Prompt').press('ControlOrMeta+Home')
  await page.keyboard.type('Please ')
  await panel.rename('Step name', 'sort')
  await drag(page, title(page, 'sort'), await spot(page, 0.4, 0.8))
  await title(page, 'log').click()
  await page.keyboard.press('Delete')
  await expect(node(page, 'log')).toBeHidden()
  await saved(page)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(node(page, 'log')).toBeVisible()

  await page.getByRole('button', { name: 'Edit as YAML' }).click()
  const yaml = page.getByRole('textbox', { name: 'Agent YAML' })
  await expect(yaml).toContainText('# For the audit.')
  await saved(page)
  await yaml.press('ControlOrMeta+End')
  await page.keyboard.type('# Typed in the studio.')
  await saved(page)
  await page.reload()
  await page.getByRole('button', { name: 'Edit as YAML' }).click()
  await expect(yaml).toContainText('# Typed in the studio.')

  await skein('pull', 'triage', '--force')
  await skein('pull', 'triage', '--dir', 'empty')
  const pulled = await read('agents')
  const dragged = /sort: \{ x: .*/.exec(pulled)?.[0] ?? ''
  expect(dragged).not.toContain('x: 320, y: 0')
  const expected = TEXT.replace(/classify: .*/, dragged)
    .replaceAll('classify', 'sort')
    .replace('Classify', 'Please Classify')
  expect([pulled, await read('empty')]).toEqual(Array(2).fill(`${expected}# Typed in the studio.\n`))

  await page.goto('/agents')
  await page.getByRole('button', { name: 'Actions for triage' }).click()
  await page.getByRole('menuitem', { name: /^Export/ }).click()
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Download' }).click()
  const exported = await readFile(await (await download).path(), 'utf8')
  expect(exported).toContain('      # Cheap on purpose.\n      - name: sort\n')

  await page.getByRole('button', { name: 'Import' }).click()
  const buffer = Buffer.from(exported.replace('Cheap', 'Quick'))
  await page
    .getByLabel('Agent files')
    .locator('input')
    .setInputFiles({ name: 'triage.yaml', mimeType: 'application/yaml', buffer })
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Import/ })
    .click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await skein('pull', 'triage', '--force')
  expect(await read('agents')).toBe((await read('empty')).replace('Cheap', 'Quick'))
})
