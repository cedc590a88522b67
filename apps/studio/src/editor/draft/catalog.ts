import { type AgentDocument, type Catalog, type CatalogAgent, callsIn, own, readDocument } from '@skein/flow'
import { useMemo } from 'react'
import { create } from 'zustand'
import { createJSONStorage, persist } from 'zustand/middleware'
import { inOrg } from '../../api/organization.ts'
import { getDocument, useDocument, useDocumentStore, useSlug } from './document.ts'

type CatalogState = {
  catalog: Catalog
  /** The operations whose types were asked for: at which version of the connection, and why in vain. */
  asked: Record<string, { version?: string; failure?: string }>
}

export const useCatalogStore = create<CatalogState>(() => ({
  catalog: { agents: [], models: [], knowledge: [], mcpServers: [] },
  asked: {},
}))

export const getCatalog = () => useCatalogStore.getState().catalog
export const useCatalog = () => useCatalogStore((state) => state.catalog)

/** The document of a revision, by default the deployed one. */
export function deployedDocument(catalog: Catalog, slug: string, revision?: number) {
  const agent = catalog.agents.find((one) => one.slug === slug)
  return agent?.revisions.find((one) => one.revision === (revision ?? agent.deployed))?.document
}

const draftsRead = new WeakMap<CatalogAgent, AgentDocument>()

function draftOverrideOf(agent: CatalogAgent): AgentDocument | undefined {
  if (agent.draftOverride && !draftsRead.has(agent)) draftsRead.set(agent, readDocument(agent.draftOverride).document)
  return draftsRead.get(agent)
}

/** These documents with all that they call at any depth, and the agents that are called at their deployed revision. */
export function reachedFrom(starts: readonly AgentDocument[], catalog: Catalog) {
  const found = new Set<string>()
  const documents = new Set(starts)
  const isStart = (slug: string) => starts.some((start) => start.slug === slug)
  for (const caller of documents) {
    for (const { agent: slug, revision } of callsIn(caller)) {
      const agent = catalog.agents.find((one) => one.slug === slug)
      if (!agent || (revision === undefined && (isStart(slug) || found.has(slug)))) continue
      if (revision === undefined) found.add(slug)
      const called = (revision === undefined && draftOverrideOf(agent)) || deployedDocument(catalog, slug, revision)
      if (called) documents.add(called)
    }
  }
  return { documents: [...documents], subAgents: [...found] }
}

const subAgentsOf = (document: AgentDocument, catalog: Catalog) => reachedFrom([document], catalog).subAgents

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
