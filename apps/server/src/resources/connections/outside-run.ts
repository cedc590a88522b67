import {
  type AnySettings,
  credentialsInSettings,
  type Driver,
  type DriverCall,
  fillSettings,
  lacksSecret,
  mapTexts,
  needsContext,
  textsIn,
} from '@skein/connectors/connections'
import { CallError, credentialRedactor, Redactor } from '@skein/engine'
import { namesUnder, ValueError } from '@skein/flow'
import { ApiError } from '../../platform/errors.ts'
import type { Org } from '../context.ts'
import { httpAccess } from '../files/ports.ts'
import { currentVariables, referencesIn } from './references.ts'
import type { AnyConnection } from './registry.ts'

const TIMEOUT_MS = 20_000

type Target = Pick<AnyConnection, 'name' | 'settings'> & { operations: Pick<AnyConnection['operations'], 'about'> }
type Options = {
  timeoutMs?: number
  /** A setting whose secret is missing is left out, as are all secrets if one gives no token. */
  mayLackSecrets?: boolean
}

/**
 * Uses a connection for a person, as Test does. There is no run, so a setting that needs a run's context is left out. A
 * failure is a 424 with its cause, in which credentials are hidden.
 */
export async function useOutsideRun<T>(
  org: Org,
  target: Target,
  act: (driver: Driver<AnySettings>, settings: AnySettings, call: DriverCall) => Promise<T>,
  { timeoutMs = TIMEOUT_MS, mayLackSecrets = false }: Options = {},
): Promise<T> {
  const { name, operations } = target
  const written = target.settings()
  const references = referencesIn(textsIn(written))
  const sent = namesUnder('secret', references)
  const signal = AbortSignal.timeout(timeoutMs)
  const ofTyped = credentialRedactor(credentialsInSettings(written))
  let ofSecrets = new Redactor([])
  const redact = (text: string) => ofTyped.text(ofSecrets.text(text))
  let noToken: CallError | undefined
  try {
    const secrets = await org.app.secrets.valuesOf(org, sent).catch((error): ReadonlyMap<string, string> => {
      if (!mayLackSecrets || !(error instanceof CallError)) throw error
      noToken = error
      return new Map()
    })
    ofSecrets = redactorOf(secrets, sent)
    const usable = mapTexts(written, ({ text }) =>
      needsContext(text) || (mayLackSecrets && lacksSecret(text, secrets)) ? undefined : text,
    )
    const bindings = { input: {}, steps: new Map(), secrets, context: {}, var: await currentVariables(org, references) }
    return await act(await org.app.connections.drivers.of(written.kind), fillSettings(usable, bindings), {
      ...httpAccess(org, org.app.connectors.reader.for([org.id])),
      scope: org.id,
      name,
      about: operations.about,
      signal,
      allowedHosts: [],
      redact,
      redactBytes: (bytes) => ofTyped.bytes(ofSecrets.bytes(bytes)),
      warn() {},
      prepare: (work) => work,
    })
  } catch (error) {
    if (signal.aborted) throw new ApiError(424, 'timeout', `${name} did not answer in ${timeoutMs / 1000} s`)
    if (error instanceof CallError || error instanceof ValueError)
      throw new ApiError(424, error.code, redact(noToken ? `${error.message}. ${noToken.message}` : error.message))
    throw error
  }
}

const redactorOf = (secrets: ReadonlyMap<string, string>, sent: string[] = []) =>
  new Redactor(
    [...secrets].map(([name, value]) => [value, `[secret ${name}]`, sent.includes(name) ? 'as-word' : undefined]),
  )
