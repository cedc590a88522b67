import { nameSchema } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { trpc } from '../../api/trpc.ts'
import { Field, Input } from '../../ui/index.ts'

/** The secret that a consent will store. `basedOn` is the one that the form says it replaces, if any. */
export function useSecretName(suggested: string) {
  const [typed, setName] = useState<string>()
  const name = typed ?? suggested
  const { data: secrets } = useQuery(trpc.secrets.list.queryOptions())
  const existing = secrets?.find((secret) => secret.name === name)
  const problem = name ? nameSchema.safeParse(name).error?.issues[0]?.message : 'Give the secret a name'
  return { name, setName, existing, problem, basedOn: existing?.version ?? null }
}

export function SecretNameField({ name, setName, existing, problem }: ReturnType<typeof useSecretName>) {
  const hint = existing ? (
    <span className="text-warn">The secret {name} exists. It is replaced once you have given access.</span>
  ) : (
    <>
      A request uses it as <code>{`<<secret.${name || 'NAME'}>>`}</code>
    </>
  )
  return (
    <Field label="Secret name" error={name && problem} hint={hint}>
      <Input mono placeholder="CRM_TOKEN" value={name} onChange={(event) => setName(event.target.value.trim())} />
    </Field>
  )
}
