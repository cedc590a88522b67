import { File } from 'node:buffer'
import { screen, waitFor } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

async function openHandbook() {
  // Node's fetch sends only its own kind of form.
  const form = await new Response(new Uint8Array(), {
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  }).formData()
  vi.stubGlobal('FormData', form.constructor)
  vi.stubGlobal('File', File)
  onTestFinished(() => vi.unstubAllGlobals())
  const org = await newOrg()
  await org.ok('PUT', '/knowledge/handbook', {})
  const { user } = await openStudio(org.admin, '/knowledge')
  const upload = async (text) =>
    user.upload((await screen.findByLabelText('Upload')).querySelector('input'), new File([text], 'policy.md'))
  const found = async () =>
    (await org.ok('POST', '/knowledge/handbook:search', { query: 'refund' })).passages.map(({ text }) => text)
  return { org, user, upload, found }
}

test('a file with the name of a document is offered as its replacement', async () => {
  const { user, upload, found } = await openHandbook()
  await upload('A refund takes 30 days.')
  await screen.findByText('Ready')
  await upload('A refund takes 14 days.')
  expect(await screen.findByLabelText('Replace policy.md')).toBeChecked()
  await user.click(screen.getByRole('button', { name: 'Upload and replace' }))
  await waitFor(async () => expect(await found()).toEqual(['A refund takes 14 days.']))
})

test('so is a file that a colleague has uploaded since the page loaded', async () => {
  const { org, upload } = await openHandbook()
  await screen.findByLabelText('Upload')
  const body = new FormData()
  body.append('file', new File(['A refund takes 30 days.'], 'policy.md'))
  await fetch(`/v1/${org.slug}/knowledge/handbook/documents`, { method: 'POST', body })
  await upload('A refund takes 14 days.')
  expect(await screen.findByLabelText('Replace policy.md')).toBeChecked()
})

test('the passages of a replaced document do not stay on screen', async () => {
  const { user, upload } = await openHandbook()
  await upload('A refund takes 30 days.')
  await screen.findByText('Ready')
  await user.type(screen.getByLabelText('Try a search'), 'refund{Enter}')
  await screen.findByText('A refund takes 30 days.')
  await upload('A refund takes 14 days.')
  await user.click(await screen.findByRole('button', { name: 'Upload and replace' }))
  await screen.findByText(/has been replaced or removed/)
  expect(screen.queryByText('A refund takes 30 days.')).toBeNull()
})
