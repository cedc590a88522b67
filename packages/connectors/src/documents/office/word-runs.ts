import { hex as dingbat } from 'dingbat-to-unicode'
import { checkBox, type Run } from '../marks.ts'
import { attribute, child, children, isOn, setting, type XmlElement } from './xml.ts'

export function lookOf(run: XmlElement): Run['look'] {
  const looks = child(run, 'rPr')
  if (isOn(looks, 'strike') || isOn(looks, 'dstrike')) return 'struck'
  return setting(looks, 'vertAlign') === 'superscript' ? 'raised' : undefined
}

/** A character of a font such as Symbol or Wingdings, whose codes Word moves up by F000. */
export function symbolText(symbol: XmlElement): string {
  const code = attribute(symbol, 'char') ?? ''
  const known = dingbat(attribute(symbol, 'font') ?? '', code.replace(/^f0(?=..$)/i, ''))
  return known?.string ?? String.fromCharCode(Number.parseInt(code, 16) || 0xfffd)
}

/** The older check boxes and drop-down lists keep their value in their settings, and none in the text. */
export function formFieldText(field: XmlElement): string {
  const box = child(field, 'checkBox')
  if (box) return checkBox(isOn(box, child(box, 'checked') ? 'checked' : 'default'))
  const list = child(field, 'ddList')
  const chosen = Number(setting(list, 'result') ?? setting(list, 'default') ?? 0)
  return attribute(children(list, 'listEntry')[chosen], 'val') ?? ''
}
