import { type AgentDocument, type Catalog, callsIn, own, readDocument } from '@skein/flow'
import { useMemo } from 'react'
import { create } from 'zustand'
import { createJSONStorage, persist } from 'zustand/middleware'
import { inOrg } from '../../api/organization.ts'
import { getDocument, useDocument, useDocumentStore, useSlug } from './document.ts'

export const useCatalogStore = create<{ catalog: Catalog }>(() => ({
  catalog: { agents: [], models: [], knowledge: [], mcpServers: [] },
}))

export const getCatalog = () => useCatalogStore.getState().catalog
export const useCatalog = () => useCatalogStore((state) => state.catalog)

/** The document of a revision, by default the deployed one. */
export function deployedDocument(catalog: Catalog, slug: string, revision?: number) {
  const agent = catalog.agents.find((one) => one.slug === slug)
  return agent?.revisions.find((one) => one.revision === (revision ?? agent.deployed))?.document
}

/** The agents that the document reaches, at any depth, by calls that follow the deployed revision. */
function subAgentsOf(document: AgentDocument, catalog: Catalog): string[] {
  const found = new Set<string>()
  const unread = new Set([document])
  for (const caller of unread) {
    for (const { agent: slug, revision } of callsIn(caller)) {
      const agent = catalog.agents.find((one) => one.slug === slug)
      if (!agent || (revision === undefined && (slug === document.slug || found.has(slug)))) continue
      if (revision === undefined) found.add(slug)
      const draft = revision === undefined && agent.draftOverride
      const called = draft ? readDocument(draft).document : deployedDocument(catalog, slug, revision)
      if (called) unread.add(called)
    }
  }
  return [...found]
}

export function useSubAgents(): string[] {
  const document = useDocument((whole) => whole)
  const catalog = useCatalog()
  return useMemo(() => subAgentsOf(document, catalog), [document, catalog])
}

/** For each agent, the sub-agents whose drafts a person chose to stand in for their deployed revisions. */
const useDraftOverrideStore = create<{ bySlug: Record<string, readonly string[]> }>()(
  persist(() => ({ bySlug: {} }), { name: 'skein.stand-ins', storage: createJSONStorage(() => sessionStorage) }),
)

const NONE: readonly string[] = []

const getChosen = () => own(useDraftOverrideStore.getState().bySlug, inOrg(useDocumentStore.getState().slug)) ?? NONE

export function setDraftOverrides(draftOverrides: readonly string[]): void {
  useDraftOverrideStore.setState(({ bySlug }) => ({
    bySlug: { ...bySlug, [inOrg(useDocumentStore.getState().slug)]: draftOverrides },
  }))
}

/** For asking the server for the catalog, which then tells which of them are still called. */
export function useChosenDraftOverrides() {
  const slug = useSlug()
  return useDraftOverrideStore(({ bySlug }) => own(bySlug, inOrg(slug)) ?? NONE)
}

/** A choice counts only while its agent is called. It is kept meanwhile, so that undoing a deletion brings it back. */
const called = (chosen: readonly string[], document: AgentDocument, catalog: Catalog) =>
  chosen.length === 0 ? NONE : subAgentsOf(document, catalog).filter((slug) => chosen.includes(slug))

/** The chosen drafts for checks and test runs. The server adds those of agents that were never deployed. */
export const getDraftOverrides = () => called(getChosen(), getDocument(), getCatalog())

export function useDraftOverrides() {
  const [chosen, catalog] = [useChosenDraftOverrides(), useCatalog()]
  const slugs = useDocument((document) => called(chosen, document, catalog).join())
  return useMemo(() => (slugs ? slugs.split(',') : NONE), [slugs])
}

// The next agent with a deleted one's slug was not chosen.
useCatalogStore.subscribe(({ catalog }) => {
  const existing = getChosen().filter((chosen) => catalog.agents.some(({ slug }) => slug === chosen))
  if (existing.length < getChosen().length) setDraftOverrides(existing)
})
