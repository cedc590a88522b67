import { screen, within } from '@testing-library/react'
import { newOrg } from './studio.tsx'

export const ECHO = {
  format: 1,
  slug: 'echo',
  inputs: { text: { type: 'string' } },
  outputs: { label: '<<input.text>>' },
}
export const KEY = { slug: 'echo', name: 'golden' }
export const PAGE = '/agents/echo/evaluations'
const PATH = '/agents/echo/datasets/golden'

export const caseOf = (text, label = text) => ({ input: { text }, expected: { label } })

/** An organization with the draft `echo`, whose dataset `golden` has these cases. `theirs` is a colleague's client. */
export async function withDataset(cases, more = {}) {
  const org = await newOrg()
  const draft = (document) => org.ok('POST', '/agents:import', { agents: [document] })
  const put = (all, settings = {}) => org.ok('PUT', PATH, { cases: all, ...settings })
  await draft(ECHO)
  await put(cases, more)
  const theirs = (await org.member('admin')).trpc.evals
  return {
    org,
    draft,
    put,
    theirs,
    stored: () => org.ok('GET', PATH),
    evaluate: () => org.ok('POST', `${PATH}:evaluate`, {}),
  }
}

export const findButton = (name) => screen.findByRole('button', { name })
export const findDialog = async () => within(await screen.findByRole('dialog'))

export async function choose(user, select, name) {
  await user.click(select)
  await user.click(await screen.findByRole('option', { name }))
}
