import { screen, waitFor } from '@testing-library/react'
import { expect, inject, test } from 'vitest'
import { browser } from '../../../server/test/support/clients.ts'
import { newOrg, openStudio } from '../support/studio.tsx'

const address = () => location.pathname + location.search

/** An organization whose admin has a second one, and last used that. Each has an agent `desk`. */
async function twoOrgs() {
  const org = await newOrg()
  await org.deploy({ format: 1, slug: 'desk', name: 'First desk' })
  const second = `${org.slug}-second`
  await org.admin.trpc.team.createOrg.mutate({ slug: second, name: 'Second' })
  const there = Object.assign(
    browser(() => inject('origin'), { 'x-skein-org': second }),
    { cookie: org.admin.cookie },
  )
  await there.trpc.agents.create.mutate({ slug: 'desk', name: 'Second desk' })
  return { org, second, there }
}

test('an address copied by someone with one organization opens there for a colleague who last used another', async () => {
  const { org, second } = await twoOrgs()
  const { user } = await openStudio(await org.member('viewer'), '/agents/desk/api')
  await waitFor(() => expect(address()).toBe(`/agents/desk/api?org=${org.slug}`))
  expect(screen.getByRole('link', { name: 'Approvals' })).toHaveAttribute('href', `/approvals?org=${org.slug}`)
  await user.click(await screen.findByRole('link', { name: 'Revisions' }))
  await waitFor(() => expect(address()).toBe(`/agents/desk/revisions?org=${org.slug}`))
  const copied = address()

  await openStudio(org.admin, `/agents/desk/api?org=${second}`)
  expect(await screen.findByRole('heading', { name: 'Second desk' })).toBeVisible()
  await openStudio(org.admin, copied)
  expect(await screen.findByRole('heading', { name: 'First desk' })).toBeVisible()
})

test('a non-member is shown neither their own agent of that slug, nor whether the organization exists', async () => {
  const [theirs, mine] = [await newOrg(), await newOrg()]
  await mine.deploy({ format: 1, slug: 'desk', name: 'My desk' })
  const pages = []
  for (const slug of [theirs.slug, 'no-such-organization']) {
    await openStudio(mine.admin, `/agents/desk/api?org=${slug}`)
    await screen.findByRole('heading', { name: 'This link is for another organization' })
    expect(address()).toBe(`/agents/desk/api?org=${slug}`)
    pages.push(document.body.textContent)
  }
  expect(pages[0]).toBe(pages[1])
  expect(pages[0]).not.toContain('My desk')
})

test("a run's id leads a member to its organization, and tells a non-member nothing", async () => {
  const { org, there } = await twoOrgs()
  const { id: runId } = await org.ok('POST', '/agents/desk:execute', { input: {} })
  expect(await there.trpc.auth.orgOfRun.query({ runId })).toBe(org.slug)
  const { trpc } = (await newOrg()).admin
  expect([await trpc.auth.orgOfRun.query({ runId }), await trpc.auth.orgOfRun.query({ runId: 'run_none' })]).toEqual([
    null,
    null,
  ])
})
