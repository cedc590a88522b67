import type { Step } from '../kinds/index.ts'
import { isMisspelling } from '../nearest.ts'
import type { Reference, ReferencePath } from '../references/parse.ts'
import type { Catalog } from './catalog.ts'
import { neededThroughConnections } from './needs-of-connections.ts'
import { parseStep } from './parsed-step.ts'
import type { ReportProblem } from './problem.ts'
import { unknownName } from './reference-types.ts'

/** A warning only: the secret may be added after the deploy, and by someone else. */
export function checkSecrets(
  step: Step,
  { secrets, secretsFile, secretsLackedByConnection }: Catalog,
  report: ReportProblem,
): void {
  if (!secrets) return
  for (const { name, path, neededBy } of neededThroughConnections(step, secretsLackedByConnection))
    report('unknown-secret', path, `There is no secret ${name}, which ${neededBy}.`, { severity: 'warning' })
  for (const { slot, references } of parseStep(step).slots.values()) {
    // Anywhere else it is `misplaced-secret`.
    if (!slot.request && !slot.toConnection) continue
    for (const { reference, path } of references) {
      const missing = missingSecret(reference, secrets)
      if (!missing) continue
      const name = String(missing.segments[0])
      const lead = secretsFile
        ? `${secretsFile} names no secret ${name}.`
        : `There is no secret ${name}, so this request fails until it is added.`
      // An unrelated secret is no fix: taking it would send that credential to this host.
      const alike = secrets.filter((secret) => isMisspelling(name, secret))
      const { code, message, ...place } = unknownName('unknown-secret', lead, missing, 0, alike)
      report(code, path, message, { ...place, severity: 'warning' })
    }
  }
}

/** A secret that has an alternative after it may be absent on purpose. */
export function missingSecret({ paths, fallback }: Reference, secrets: string[]): ReferencePath | undefined {
  const last = paths.at(-1)
  const exists = ({ root, segments }: ReferencePath) => root === 'secret' && secrets.includes(String(segments[0]))
  return !fallback && last?.root === 'secret' && !paths.some(exists) ? last : undefined
}
