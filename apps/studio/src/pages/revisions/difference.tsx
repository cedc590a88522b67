import type { AgentDocument } from '@skein/flow'
import { diff } from '@skein/flow/refactor'
import { useMemo, useState } from 'react'
import { GraphView } from '../../shared/graph/graph-view.tsx'
import { ChangeList, marksOf } from '../../shared/revisions/changes.tsx'
import { Button, plural } from '../../ui/index.ts'

export function Difference({ before, after }: { before: AgentDocument | undefined; after: AgentDocument }) {
  const [selected, select] = useState<string>()
  const changes = useMemo(() => diff(before, after), [before, after])
  const marks = useMemo(() => marksOf(changes), [changes])
  const shown = selected ? changes.filter(({ node }) => node === selected) : changes

  return (
    <>
      <div className="h-[40vh] min-h-64 shrink-0 overflow-hidden rounded-lg border">
        <GraphView
          label="Changes on the canvas"
          document={after}
          before={before}
          marks={before && marks}
          selected={selected}
          onSelect={select}
        />
      </div>
      <div className="flex h-6.5 shrink-0 items-center justify-between">
        <h3 className="font-medium">
          {changes.length === 0 && 'No difference, apart from layout'}
          {changes.length > 0 && (selected ? `${shown.length} of ` : '') + plural(changes.length, 'change')}
        </h3>
        {selected && changes.length > 0 && (
          <Button size="sm" onClick={() => select(undefined)}>
            Show all
          </Button>
        )}
      </div>
      {shown.length > 0 && <ChangeList changes={shown} before={before} after={after} />}
    </>
  )
}
