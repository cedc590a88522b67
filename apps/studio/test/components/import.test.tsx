import { File } from 'node:buffer'
import { documentToYaml } from '@skein/flow'
import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const fileOf = (name, content) => new File([documentToYaml(content)], name)

async function choose(org, ...files) {
  const { user } = await openStudio(org.admin, '/agents')
  await user.click((await screen.findAllByRole('button', { name: /^Import/ }))[0])
  await user.upload((await screen.findByLabelText('Agent files')).querySelector('input'), files)
  return user
}

test('a file far larger than an address is previewed and imported', async () => {
  const org = await newOrg()
  const large = { format: 1, slug: 'large', description: 'A long story. '.repeat(10_000) }
  const user = await choose(org, fileOf('large.yaml', large))
  await user.click(await screen.findByRole('button', { name: 'Import 1 agent' }))
  await screen.findByRole('link', { name: /large/ })
  expect((await org.admin.trpc.agents.get.query({ slug: 'large' })).draft).toEqual(large)
})
