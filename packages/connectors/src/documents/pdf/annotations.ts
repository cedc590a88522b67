import { checkBox, comment, notRead } from '../marks.ts'

/** What pdf.js gives, as far as it is read here. */
type Annotation = {
  subtype: string
  hidden?: boolean
  password?: boolean
  fieldType?: string
  fieldName?: string
  alternativeText?: string
  fieldValue?: string | string[] | null
  checkBox?: boolean
  radioButton?: boolean
  exportValue?: string
  buttonValue?: string | null
  options?: { exportValue: string; displayValue: string }[]
  textContent?: string[]
  contentsObj?: { str: string }
  titleObj?: { str: string }
  file?: { filename: string }
}

/** `name` stands in for a label where the page has none. A box to tick goes before its label, as it is printed. */
export type EntryText = { text: string; name?: string; isTick?: boolean }

/** A link's description and a pop-up's copy of its comment say nothing new. */
const SILENT = /^(Link|Popup)$/

/** An `entry` belongs at its place in the text. A `remark` follows the page. */
export function readAnnotation(annotation: Annotation): { entry?: EntryText; remark?: string } {
  const { subtype, hidden, contentsObj, titleObj, textContent, file } = annotation
  const contents = contentsObj?.str.replace(/\r\n?/g, '\n') ?? ''
  if (hidden || SILENT.test(subtype)) return {}
  if (subtype === 'Widget') {
    const text = fieldText(annotation).replace(/\r\n?/g, '\n').trim()
    const name = annotation.alternativeText || annotation.fieldName
    const isTick = annotation.fieldType === 'Btn'
    return text || !isTick ? { entry: { text, name, isTick } } : {}
  }
  if (subtype === 'FreeText') {
    // People fill in forms that have no fields by typing on them.
    const text = (contents || (textContent?.join('\n') ?? '')).trim()
    return text ? { entry: { text } } : {}
  }
  return { remark: file ? notRead(`Attached file ${file.filename}`) : comment(titleObj?.str, contents) }
}

function fieldText(field: Annotation): string {
  const values = [field.fieldValue ?? []].flat()
  switch (field.fieldType) {
    case 'Tx':
      return field.password ? '' : values.join(' ')
    case 'Ch':
      return values
        .map((value) => field.options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value)
        .join(', ')
    case 'Btn': {
      if (!field.checkBox && !field.radioButton) return ''
      const [value = 'Off'] = values
      return checkBox(value !== 'Off' && value === (field.checkBox ? field.exportValue : field.buttonValue))
    }
    default:
      return ''
  }
}
