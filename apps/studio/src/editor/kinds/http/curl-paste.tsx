import { HTTP_TEMPLATE_KEYS, type HttpSettings, type Path } from '@skein/flow'
import { useRef, useState } from 'react'
import { lacks } from '../../../api/rights.ts'
import { client } from '../../../api/trpc.ts'
import { Checkbox, ConfirmDialog, Field, Input, messageOf, Notice } from '../../../ui/index.ts'
import { useForm } from '../../form/form.tsx'
import { secretNames } from '../../templates/secret-names.ts'
import { type Credential, findCredentials, withSecrets } from './credentials.ts'
import { parseCurl } from './curl.ts'
import { isCurlCommand } from './curl-options.ts'

const CLEARED = Object.fromEntries([...HTTP_TEMPLATE_KEYS, 'method'].map((key) => [key, undefined]))

type Offer = { request: HttpSettings; credentials: Credential[]; taken: string[] }

/** Fills the request at `path` from a pasted command. A credential is asked about first, since drafts save at once. */
export function useCurlPaste(path: Path) {
  const form = useForm()
  const [offer, setOffer] = useState<Offer>()
  const [notice, setNotice] = useState<{ tone: 'bad' | 'warn'; text: string }>()
  const fill = (request: HttpSettings) => form.assign(path, { ...CLEARED, ...request })

  async function read(command: string) {
    try {
      const { request, notes } = parseCurl(command)
      setNotice(notes.length > 0 ? { tone: 'warn', text: notes.join('\n') } : undefined)
      if (findCredentials(request, []).length === 0) return fill(request)
      const taken = await secretNames()
      setOffer({ request, taken, credentials: findCredentials(request, taken) })
    } catch (error) {
      setNotice({ tone: 'bad', text: `This curl command could not be read. ${messageOf(error)}` })
    }
  }

  return {
    paste(text: string) {
      if (isCurlCommand(text)) read(text)
      return isCurlCommand(text)
    },
    feedback: (
      <>
        {notice && (
          <Notice tone={notice.tone} className="text-sm">
            {notice.text}
          </Notice>
        )}
        {offer && <SecretsDialog {...offer} onFill={fill} onClose={() => setOffer(undefined)} />}
      </>
    ),
  }
}

function SecretsDialog(props: Offer & { onFill(request: HttpSettings): void; onClose(): void }) {
  const { request, credentials, taken, onFill, onClose } = props
  const [rows, setRows] = useState(
    credentials.map((credential) => ({ ...credential, moves: true, asks: !credential.value })),
  )
  const moved = rows.filter(({ moves }) => moves)

  function faultOf(row: (typeof rows)[number]): string | undefined {
    if (!row.moves) return undefined
    if (!/^[A-Za-z]\w*$/.test(row.secret)) return 'A name starts with a letter and holds only letters, digits and _'
    if (moved.some((other) => other.secret === row.secret && other.value !== row.value))
      return 'Each value needs its own name'
    const whyNot = row.value && lacks('secrets:manage')
    if (whyNot) return `${whyNot}. Name one that an admin has added, and leave its value empty`
    if (taken.includes(row.secret))
      return row.value ? `The secret ${row.secret} exists, and would be replaced` : undefined
    return row.value ? undefined : `There is no secret ${row.secret} yet. Give its value`
  }

  // Only a secret that this dialog has made is replaced: two rows may share one, and a second try meets the first's.
  const made = useRef(new Set<string>())
  async function confirm() {
    for (const { secret: name, value } of moved.filter(({ value }) => value)) {
      await client.secrets.put.mutate({ name, value, basedOn: made.current.has(name) ? undefined : null })
      made.current.add(name)
    }
    onFill(withSecrets(request, moved))
  }

  return (
    <ConfirmDialog
      title="Move credentials into secrets?"
      description="A secret is stored encrypted. What stays in the request shows in the agent's revisions, traces and exports."
      confirmLabel={moved.length > 0 ? 'Save and fill the form' : 'Fill the form'}
      disabled={rows.map(faultOf).find(Boolean)}
      onConfirm={confirm}
      onClose={onClose}
    >
      {rows.map((row, index) => {
        const set = (values: Partial<typeof row>) => setRows(rows.with(index, { ...row, ...values }))
        const key = row.path.at(-1)
        return (
          <div key={row.path.join()} className="flex flex-col gap-2.5 rounded-lg border p-3">
            <Checkbox
              label={
                <>
                  Move <b className="font-medium">{key}</b> from the {row.path[0]}
                </>
              }
              checked={row.moves}
              onChange={(moves) => set({ moves })}
            />
            {row.moves && (
              <Field label={`Secret for ${key}`} error={faultOf(row)}>
                <Input mono value={row.secret} onChange={({ target }) => set({ secret: target.value })} />
              </Field>
            )}
            {row.moves && row.asks && (row.value || !taken.includes(row.secret)) && (
              <Field label={`Value of ${row.secret}`}>
                <Input type="password" value={row.value} onChange={({ target }) => set({ value: target.value })} />
              </Field>
            )}
          </div>
        )
      })}
    </ConfirmDialog>
  )
}
