import {
  type AgentText,
  hasComments,
  type Limits,
  MOST_YAML_CHARACTERS,
  stringifyJson,
  YAML_TOO_LONG,
} from '@skein/flow'
import { Notice } from '../../ui/index.ts'

/** Of a request. The rest is for what is added as it is sent, such as the drafts' versions. */
const SHARE_FOR_BUNDLE = 0.98

/** An agent travels as its document and as its text, and must not be refused for the sake of its comments. */
export function withTextsThatFit<Bundle extends { yaml: AgentText[] }>(whole: Bundle, { requestBytes }: Limits) {
  const short = whole.yaml.filter(({ text }) => text.length <= MOST_YAML_CHARACTERS)
  const fits = new Blob([stringifyJson({ ...whole, yaml: short })]).size <= requestBytes * SHARE_FOR_BUNDLE
  const sent = new Set(fits ? short : [])
  const slugs = whole.yaml.filter((one) => !sent.has(one) && hasComments(one.text)).map(({ agent }) => agent)
  const reason = fits ? YAML_TOO_LONG : 'The import would be too large with them. Import fewer agents at once'
  return { bundle: { ...whole, yaml: [...sent] }, unsentComments: { slugs: [...new Set(slugs)], reason } }
}

export function UnsentComments({ slugs, reason }: { slugs: string[]; reason: string }) {
  return (
    slugs.length > 0 && (
      <Notice tone="warn" title={`The comments of ${slugs.join(', ')} are left out`}>
        {reason}.
      </Notice>
    )
  )
}
