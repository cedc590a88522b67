import { createStore } from 'zustand'
import { queryClient } from '../../api/query-client.ts'
import { client, trpc } from '../../api/trpc.ts'
import { lackingChildren, type PickedMembers } from './shown-steps.ts'
import { EMPTY_TREE, linesAbove, newestRunning, pathFromRoot, type SpanTree, withRows } from './tree.ts'
import { ROOT, type RunView, type SpanRow } from './types.ts'

const FIRST_MEMBERS = 50
const MORE_MEMBERS = 200
const MAX_PAGE = 2000

export type TraceState = {
  run: RunView | undefined
  error: unknown
  tree: SpanTree
  spanCount: number
  /** Where the next page of each span's children begins, once the first has come. */
  cursors: ReadonlyMap<number, number>
  expanded: ReadonlySet<number>
  /** In each loop, the member that last held the selection. */
  pickedMembers: PickedMembers
  /** A few words of the item of each member that has been in view. */
  itemLabels: ReadonlyMap<number, string>
  /** The view follows the newest span of a live run. */
  following: boolean
  /** The innermost cause of the run's failure. */
  failing: number | undefined
  /** The span of the run's first approval, or else its first wait, once it can do nothing else. */
  asking: number | undefined
  /** The first `asking`, kept until the run ends, so that another approval or wait never takes its place under the pointer. */
  firstAsked: number | undefined
  /** What model calls have written since the trace was opened. */
  texts: ReadonlyMap<number, string>
}

export const hasEnded = (run: RunView) => run.endedAt !== null

export type TraceStore = ReturnType<typeof createTraceStore>

/** What is known of one root run's trace. Spans are fetched as they are needed, and kept current while it runs. */
export function createTraceStore(runId: string) {
  const store = createStore<TraceState>(() => ({
    run: undefined,
    error: undefined,
    tree: EMPTY_TREE,
    spanCount: 0,
    cursors: new Map(),
    expanded: new Set([ROOT]),
    pickedMembers: new Map(),
    itemLabels: new Map(),
    following: true,
    failing: undefined,
    asking: undefined,
    firstAsked: undefined,
    texts: new Map(),
  }))
  const { getState: get, setState: set } = store
  const loading = new Map<number, Promise<void>>()
  let isLoadingLabels = false
  const add = (rows: readonly SpanRow[]) => set(({ tree }) => ({ tree: withRows(tree, rows) }))
  const fail = (error: unknown) => set({ error })

  async function fetchPathFromRoot(span: number) {
    if (!get().tree.rows.has(span)) add((await client.trace.locate.query({ runId, span })).map(({ row }) => row))
  }

  async function open() {
    const { run, root, spanCount, failing, offset } = await client.trace.open.query({ runId })
    add([...(root ? [root] : []), ...(failing ?? []).map(({ row }) => row)])
    if (root) await loadChildren(root)
    if (root && run.status === 'running') await fetchPathFromRoot(spanCount - 1)
    set({ run, spanCount, failing: failing?.at(-1)?.row.id, error: undefined })
    return { run, offset }
  }

  /** Fetches pages until one brings a child that was not known, since live updates may have run ahead of them. */
  async function fetchChildren({ id, progress }: SpanRow) {
    for (let more = true; more; ) {
      const cursor = get().cursors.get(id)
      const limit = !progress ? MAX_PAGE : cursor === undefined ? FIRST_MEMBERS : MORE_MEMBERS
      const { rows, runs, nextCursor } = await client.trace.children.query({ runId, span: id, cursor, limit })
      more = cursor !== undefined && nextCursor !== null && rows.every((row) => get().tree.rows.has(row.id))
      set(({ tree, cursors }) => ({
        tree: withRows(tree, [...rows, ...runs]),
        cursors: new Map(cursors).set(id, nextCursor ?? 0),
      }))
    }
  }

  function loadChildren(row: SpanRow): Promise<void> {
    const loaded = loading.get(row.id) ?? fetchChildren(row).finally(() => loading.delete(row.id))
    loading.set(row.id, loaded)
    return loaded
  }

  /** Fetches the steps within a run's groups, one level of nesting after another. */
  async function loadShownSteps(run: number) {
    const asked = new Set<number>()
    while (!get().error) {
      const rows = lackingChildren(get(), run).filter(({ id }) => !asked.has(id))
      if (rows.length === 0) return
      for (const { id } of rows) asked.add(id)
      await Promise.all(rows.map(loadChildren))
    }
  }

  async function loadItemLabels(members: SpanRow[]) {
    const spans = members.map(({ id }) => id).filter((id) => !get().itemLabels.has(id))
    if (isLoadingLabels || spans.length === 0) return
    isLoadingLabels = true
    const labels = await client.trace.items.query({ runId, spans }).finally(() => {
      isLoadingLabels = false
    })
    const added = spans.map((id, at) => [id, labels[at] ?? ''] as const)
    set(({ itemLabels }) => ({ itemLabels: new Map([...itemLabels, ...added]) }))
  }

  /** After an update that left changes out: asks again about every open span, and for each list's first page. */
  async function catchUp() {
    const open = [...get().tree.rows.values()].filter((row) => row.endedAt === null).map((row) => row.id)
    for (let from = 0; from < open.length; from += 500) {
      add(await client.trace.rows.query({ runId, spans: open.slice(from, from + 500) }))
    }
    set({ cursors: new Map() })
  }

  async function findWaitingSpan() {
    const { items } = await client.approvals.list.query({ runId, limit: 1 })
    const asking = items[0]?.span ?? get().run?.waits[0]?.span
    if (get().run?.status === 'waiting') set({ asking, firstAsked: get().firstAsked ?? asking })
  }

  store.subscribe(({ run }, before) => {
    const waitOf = (of: RunView | undefined) =>
      of?.status === 'waiting' ? [...of.waitingOn.map(({ id }) => id), of.waits[0]?.span].join() : ''
    if (waitOf(run) === waitOf(before.run)) return
    queryClient.invalidateQueries(trpc.approvals.count.queryFilter())
    if (waitOf(run)) findWaitingSpan().catch(fail)
    else set({ asking: undefined })
  })

  function watch(after: number) {
    return client.trace.watch.subscribe(
      { runId, after },
      {
        onError: fail,
        onData({ data: update }) {
          if (update.type === 'end') open().catch(fail)
          else if (update.type === 'text') {
            const written = (get().texts.get(update.span) ?? '').slice(0, update.at) + update.text
            set(({ texts }) => ({ texts: new Map(texts).set(update.span, written) }))
          } else {
            set({ tree: withRows(get().tree, update.rows), run: update.run, spanCount: update.spanCount })
            if (update.partial) catchUp().catch(fail)
          }
        },
      },
    )
  }

  const expand = (ids: number[]) => set(({ expanded }) => ({ expanded: new Set([...expanded, ...ids]) }))

  /** What following had opened stays open, so that nothing moves under the pointer. */
  function stopFollowing() {
    const { tree, following } = get()
    const newest = following ? newestRunning(tree) : undefined
    if (newest !== undefined) expand(linesAbove(tree, newest))
    set({ following: false })
  }

  return {
    ...store,
    runId,
    stopFollowing,
    follow: () => set({ following: true, pickedMembers: new Map() }),
    loadChildren: (row: SpanRow) => loadChildren(row).catch(fail),
    loadShownSteps: (run: number) => loadShownSteps(run).catch(fail),
    loadItemLabels: (members: SpanRow[]) => loadItemLabels(members).catch(fail),

    /** Opens the trace and keeps it current, until the function that it returns is called. */
    connect() {
      let connected = true
      let subscription: { unsubscribe(): void } | undefined
      open().then(({ run, offset }) => {
        if (connected && !hasEnded(run)) subscription = watch(offset)
      }, fail)
      return () => {
        connected = false
        subscription?.unsubscribe()
      }
    },

    toggle(id: number) {
      stopFollowing()
      const expanded = new Set(get().expanded)
      if (!expanded.delete(id)) expanded.add(id)
      set({ expanded })
    },

    /** Fetches the span if need be, opens the lines above it and picks the members that hold it. Rejects if the trace has no such span. */
    async reveal(span: number) {
      await fetchPathFromRoot(span)
      const { tree, pickedMembers } = get()
      const members = pathFromRoot(tree, span).filter(({ type }) => type === 'item')
      const picks = members.map(({ parent, id }) => [parent ?? ROOT, id] as const)
      if (picks.some(([loop, id]) => pickedMembers.get(loop) !== id))
        set({ pickedMembers: new Map([...pickedMembers, ...picks]) })
      expand(linesAbove(tree, span))
    },
  }
}
