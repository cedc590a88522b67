import { nodeLabel } from '@skein/flow/edit'
import { textOf } from '@skein/flow/merge'
import { useMemo, useState } from 'react'
import { GraphView } from '../../shared/graph/graph-view.tsx'
import { ChangeList, marksOf } from '../../shared/revisions/changes.tsx'
import { Badge, Button, Tabs } from '../../ui/index.ts'
import type { Preview } from './preview.ts'
import { useAssistant } from './store.ts'
import { TextDifference } from './text-difference.tsx'
import { usePreview } from './use-preview.ts'
import type { Proposal } from './use-proposal.ts'

const pick = (picked?: string) => useAssistant.setState({ picked })

function Changes({ preview: { changes, before, after }, picked }: { preview: Preview; picked?: string }) {
  const shown = picked ? changes.filter(({ node }) => node === picked) : changes
  if (shown.length > 0) return <ChangeList changes={shown} before={before} after={after} />
  return <p className="text-soft">{picked ? `${nodeLabel(picked)} stays as it is.` : 'No step or setting changes.'}</p>
}

function Yaml({ preview: { current, next } }: { preview: Preview }) {
  const texts = useMemo(() => ({ before: textOf(current), after: textOf(next) }), [current, next])
  return <TextDifference {...texts} />
}

/** The draft with the proposal's changes marked in place, and those changes in words and as YAML under it. */
export default function ProposalView({ proposal }: { proposal: Proposal }) {
  const preview = usePreview(proposal)
  const { before, after, details, changes } = preview
  const picked = useAssistant((state) => state.picked)
  const marks = useMemo(() => marksOf(changes), [changes])
  const [tab, setTab] = useState<'changes' | 'yaml'>('changes')
  const [followed, setFollowed] = useState(picked)
  if (picked !== followed) {
    setFollowed(picked)
    setTab('changes')
  }
  return (
    <section aria-label="Proposal" className="flex h-full flex-col">
      <div className="min-h-0 flex-3">
        <GraphView
          label="The proposal on the canvas"
          document={after}
          {...{ before, details, marks }}
          selected={picked}
          onSelect={pick}
        />
      </div>
      <Tabs
        label="What changes"
        className="flex-2 border-t bg-panel"
        value={tab}
        onChange={setTab}
        tabs={[
          {
            value: 'changes',
            label: (
              <>
                Changes <Badge className="px-1.5">{changes.length}</Badge>
              </>
            ),
          },
          { value: 'yaml', label: 'YAML' },
        ]}
        actions={
          picked &&
          tab === 'changes' && (
            <Button size="sm" onClick={() => pick()}>
              Show all
            </Button>
          )
        }
      >
        {tab === 'yaml' ? (
          <Yaml preview={preview} />
        ) : (
          <div className="p-3">
            <Changes preview={preview} picked={picked} />
          </div>
        )}
      </Tabs>
    </section>
  )
}
