const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
})
const LARGEST_SPELLED = 3_999

/** A list's number in the style that Word or PowerPoint names. Any style but letters and Roman numerals gives digits. */
export function numeral(number: number, style: string): string {
  if (style === 'none') return ''
  if (style === 'decimalZero') return String(number).padStart(2, '0')
  if (number < 1 || number > LARGEST_SPELLED) return String(number)
  const cased = (text: string) => (/^upper|Uc/.test(style) ? text.toUpperCase() : text)
  if (/roman/i.test(style)) return cased(roman(number))
  // After z come aa and bb.
  if (/Letter|^alpha/.test(style))
    return cased(String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26)))
  return String(number)
}

function roman(number: number): string {
  const [letters, value] = ROMAN.find(([, value]) => value <= number) ?? ['', 0]
  return value ? letters + roman(number - value) : ''
}
