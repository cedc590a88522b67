import { diff } from '@skein/flow/refactor'
import { CloudOff } from 'lucide-react'
import { Badge, plural, Tooltip } from '../../ui/index.ts'
import { deployedDocument, useCatalog } from '../draft/catalog.ts'
import { useDocumentStore } from '../draft/document.ts'
import { useSaving } from '../draft/saving.ts'
import { useHasUnappliedYaml } from '../draft/typed-yaml.ts'

const DELETED = 'This agent was deleted, so your edits cannot be saved. To keep them, copy its YAML and import it.'

function Saved() {
  const catalog = useCatalog()
  const changes = useDocumentStore(({ slug, draft, document }) => {
    const deployed = deployedDocument(catalog, slug)
    return deployed && draft === document ? diff(deployed, document).length : 0
  })
  if (useDocumentStore(({ refuse }) => refuse)) return 'Read only'
  return changes > 0 ? `${plural(changes, 'change')}, saved` : 'Saved'
}

export function SaveBadge() {
  const status = useSaving((saving) => saving.status)
  const hasUnappliedYaml = useHasUnappliedYaml()
  const isOtherwiseFine = status.state === 'saved' || status.state === 'saving'
  const state = hasUnappliedYaml && isOtherwiseFine ? 'unapplied' : status.state
  const cause =
    'reason' in status ? status.reason : state === 'unapplied' && 'The text in the YAML view is not applied yet.'
  const reason = state === 'deleted' ? DELETED : cause && `${cause} Your edits are kept in this browser.`
  return (
    // As wide as its usual text, so that the tabs beside it stand still.
    <div role="status" aria-label="Draft" className="min-w-28 shrink-0">
      <Tooltip content={reason}>
        <Badge
          tabIndex={reason ? 0 : undefined}
          tone={
            state === 'refused' || state === 'deleted' ? 'bad' : reason || state === 'conflict' ? 'warn' : 'neutral'
          }
        >
          {state === 'saved' && <Saved />}
          {state === 'saving' && 'Saving…'}
          {state === 'offline' && (
            <>
              <CloudOff /> Offline, edits kept
            </>
          )}
          {(state === 'refused' || state === 'unapplied') && 'Not saved'}
          {state === 'deleted' && 'Deleted elsewhere'}
          {state === 'conflict' && 'Changed elsewhere'}
        </Badge>
      </Tooltip>
    </div>
  )
}
