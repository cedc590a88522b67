import { X } from 'lucide-react'
import { useRef, useState } from 'react'
import { postFile } from '../../api/files.ts'
import { refreshAfter } from '../../api/refresh.ts'
import { useSession } from '../../api/session.ts'
import { client } from '../../api/trpc.ts'
import { DropZone, IconButton, messageOf, Notice } from '../../ui/index.ts'
import { type Collection, whyReadOnly } from './collection.ts'
import { ReplaceDialog } from './replace-dialog.tsx'

/** Files go one at a time, so that one that is refused does not hold up the others. */
function useUploads(collection: string) {
  const [waiting, setWaiting] = useState<File[]>([])
  const [refusals, setRefusals] = useState<string[]>([])
  const queue = useRef<Promise<unknown>>(Promise.resolve())

  const send = (file: File, replace: boolean) =>
    postFile(`/knowledge/${encodeURIComponent(collection)}/documents?replace=${replace}`, file)
      .then(() => refreshAfter('upload.document'))
      .catch((error) => setRefusals((earlier) => [...earlier, messageOf(error)]))
      .finally(() => setWaiting((files) => files.slice(1)))

  /** `replaced` are the names whose documents give way to the new files. */
  function add(files: File[], replaced: string[] = []) {
    setWaiting((earlier) => [...earlier, ...files])
    for (const file of files) queue.current = queue.current.then(() => send(file, replaced.includes(file.name)))
  }
  return { waiting, refusals, add, dismiss: () => setRefusals([]) }
}

export function UploadZone({ collection }: { collection: Collection }) {
  const { name } = collection
  const [asking, setAsking] = useState<{ files: File[]; taken: string[] }>()
  const { waiting, refusals, add, dismiss } = useUploads(name)
  const megabytes = Math.round(useSession().limits.fileBytes / 2 ** 20)
  const [current, ...rest] = waiting

  async function offer(files: File[]) {
    // Someone may have uploaded one of them since the page loaded. If this fails, so will the upload, which says why.
    const { documents } = await client.knowledge.get.query({ name }).catch(() => collection)
    const taken = [...new Set(files.map((file) => file.name))].filter((one) =>
      documents.some((old) => old.name === one),
    )
    if (taken.length === 0) add(files)
    else setAsking({ files, taken })
  }

  return (
    <>
      <DropZone
        multiple
        label="Upload"
        status={current && `Uploading ${current.name}${rest.length ? `, with ${rest.length} to go` : ''}…`}
        hint={`PDF, Word, Excel, PowerPoint, HTML, Markdown or text, up to ${megabytes} MB each`}
        disabled={whyReadOnly()}
        onFiles={offer}
      />
      {asking && (
        <ReplaceDialog
          names={asking.taken}
          onUpload={(replaced) => add(asking.files, replaced)}
          onClose={() => setAsking(undefined)}
        />
      )}
      {refusals.length > 0 && (
        <Notice tone="bad" action={<IconButton size="sm" icon={X} label="Dismiss" onClick={dismiss} />}>
          {refusals.join('\n')}
        </Notice>
      )}
    </>
  )
}
