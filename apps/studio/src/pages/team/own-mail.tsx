import { useQuery } from '@tanstack/react-query'
import { Plus } from 'lucide-react'
import { useState } from 'react'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { Button, Field, Notice, PageSection, QueryState, Select, toast, toastError } from '../../ui/index.ts'
import { MailDialog } from '../connections/kinds/mail.tsx'

export type OwnMail = RouterOutputs['ownMail']['get']
type Mailer = OwnMail['connections'][number]

const choose = (mailer?: Mailer) =>
  client.ownMail.choose.mutate({ connection: mailer?.name ?? null, basedOn: mailer?.version }).catch(toastError)

/** What an admin can do about mail that is not sent: take the only connection that fits, or confirm the one that was stopped. */
export function MailOffer({ mail: { chosen, connections } }: { mail: OwnMail }) {
  const stopped = chosen?.whyStopped && connections.find(({ name }) => name === chosen.connection)
  const fit = connections.filter(({ whyUnfit }) => !whyUnfit)
  const mailer = stopped || (!chosen && fit.length === 1 && fit[0])
  if (!mailer) return null
  const use = (
    <Button size="sm" onClick={() => choose(mailer)}>
      Use it
    </Button>
  )
  return (
    <Notice tone={stopped ? 'warn' : 'accent'} title={stopped && 'No mail is sent'} action={use}>
      {stopped
        ? `${chosen.whyStopped} It goes through ${mailer.server}.`
        : `The connection ${mailer.name} can send invitations and links for forgotten passwords, through ${mailer.server}.`}
    </Notice>
  )
}

function MailChoice({ mail }: { mail: OwnMail }) {
  const { chosen, connections, origin } = mail
  const [isAdding, setAdding] = useState(false)
  const fit = connections.filter(({ whyUnfit }) => !whyUnfit)
  const options = fit.map(({ name, server }) => ({ value: name, label: name, hint: server ?? undefined }))
  return (
    <>
      <MailOffer mail={mail} />
      {fit.length > 0 && (
        <Field label="Send through" hint="Whoever can read what this mail server sends can use the links in it.">
          <Select
            className="max-w-72"
            value={chosen?.connection ?? ''}
            options={[{ value: '', label: 'Send no mail' }, ...options]}
            onChange={(name) => choose(fit.find((one) => one.name === name))}
          />
        </Field>
      )}
      {chosen && origin !== location.origin && (
        <Notice tone="warn">
          Mailed links begin with {origin}, and you are at {location.origin}. If people cannot reach that address, the
          operator must set SKEIN_PUBLIC_URL.
        </Notice>
      )}
      {connections.map(
        ({ name, whyUnfit }) =>
          whyUnfit && (
            <Notice key={name} title={`The connection ${name} is for agents only`}>
              {whyUnfit}
            </Notice>
          ),
      )}
      {fit.length === 0 && (
        <Button icon={Plus} className="self-start" onClick={() => setAdding(true)}>
          Add a mail server
        </Button>
      )}
      {isAdding && (
        <MailDialog
          isOwnMail
          kind="smtp"
          takenNames={connections.map(({ name }) => name)}
          onSaved={(name) => toast.success(`Saved ${name}`)}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  )
}

export function OwnMailSection() {
  return (
    <PageSection title="Mail" description="For invitations, and for members who have forgotten their password.">
      <QueryState query={useQuery(trpc.ownMail.get.queryOptions())}>{(mail) => <MailChoice mail={mail} />}</QueryState>
    </PageSection>
  )
}
