import { type Bindings, own } from '@skein/flow'

const WRITTEN = /\[(secret|context) ([^\]]+)\]/g
const ENCODED = /(?:\[|%5B)(secret|context)(?:%20|\+)(.+?)(?:\]|%5D)/gi

/** Why a URL leads nowhere, if it holds the label that an earlier reply got in place of a hidden value. */
export function explainLabelIn(
  url: string,
  { secrets, context }: Bindings,
  { encoded = false } = {},
): string | undefined {
  for (const [, root, name = ''] of [...url.matchAll(WRITTEN), ...(encoded ? url.matchAll(ENCODED) : [])]) {
    if (root === 'secret' ? !secrets?.has(name) : own(context, name) === undefined) continue
    const remedy = root === 'secret' ? 'do not keep it as a secret' : 'do not mark it as sensitive'
    return (
      `The URL holds the text [${root} ${name}], because an earlier reply held that value and it was hidden. ` +
      `Build the URL from <<${root}.${name}>> and the parts that you need, or ${remedy}`
    )
  }
  return undefined
}
