import { useQuery } from '@tanstack/react-query'
import { useEffect, useMemo, useState } from 'react'
import { useStore } from 'zustand'
import { client, trpc } from '../../api/trpc.ts'
import { createTraceStore, type TraceStore } from './trace-store.ts'
import type { SpanRow } from './types.ts'

/** The trace of a root run, live for as long as the component is mounted. `reopen` starts afresh after an error. */
export function useTrace(runId: string): [trace: TraceStore, reopen: () => void]
export function useTrace(runId: string | null): [trace: TraceStore | undefined, reopen: () => void]
export function useTrace(runId: string | null) {
  const [attempt, setAttempt] = useState(0)
  const { trace } = useMemo(() => ({ attempt, trace: runId ? createTraceStore(runId) : undefined }), [runId, attempt])
  useEffect(() => trace?.connect(), [trace])
  return [trace, () => setAttempt(attempt + 1)]
}

export const useSpanRow = (trace: TraceStore, span: number | undefined) =>
  useStore(trace, ({ tree }) => tree.rows.get(span ?? -1))

/** A span's values. They are fetched again when its row says that they may have changed. */
export function useSpanDetail(runId: string, row: SpanRow) {
  const input = { runId, span: row.id }
  const { status, retries, suspension, suspensions, usage, warnings } = row
  const [path, described] = trpc.trace.span.queryKey(input)
  return useQuery({
    queryKey: [path, described, { status, retries, suspension, suspensions, usage, warnings }],
    queryFn: () => client.trace.span.query(input),
    placeholderData: (before) => (before?.row.id === row.id ? before : undefined),
    staleTime: row.endedAt === null ? 0 : Number.POSITIVE_INFINITY,
  })
}

/** The document that a run span ran, which never changes. */
export function useRunDocument(runId: string, span: number) {
  return useQuery(trpc.runs.document.queryOptions({ runId, span }, { staleTime: Number.POSITIVE_INFINITY }))
}

/** The time, ticking while `live`. */
export function useNow(live: boolean, everyMs = 100): number {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    if (!live) return
    const timer = setInterval(() => setNow(Date.now()), everyMs)
    return () => clearInterval(timer)
  }, [live, everyMs])
  return now
}
