/** What code gets where it names none, however the machine is set up. The time zone is the machine's, as in `getHours`. */
const LOCALE = 'en-US'

/** The host's formats and their answers lie outside the sandbox's memory limit, so they have limits of their own. */
const MOST_FORMATS = 2_000
const LONGEST_SPLIT = 200_000

type Options = Record<string, unknown>
type Request = [kind: string, settings: string, method: string, args: unknown[]]
type IntlFactory = (locales: string[], options: Options) => object

const DATE = { year: 'numeric', month: 'numeric', day: 'numeric' }
const TIME = { hour: 'numeric', minute: 'numeric', second: 'numeric' }
const DATE_OPTIONS = ['weekday', ...Object.keys(DATE)]
const TIME_OPTIONS = ['dayPeriod', 'fractionalSecondDigits', ...Object.keys(TIME)]

const dateFormat: IntlFactory = (locales, options) => new Intl.DateTimeFormat(locales, options)

/** A `Date`'s own methods are a `DateTimeFormat` that shows `defaults` unless one of `chosenBy` is set. */
const dateMethod =
  (defaults: Options, chosenBy: string[], refused?: string): IntlFactory =>
  (locales, options) => {
    if (refused && refused in options) throw new TypeError(`Invalid option : ${refused}`)
    const isChosen = [...chosenBy, 'dateStyle', 'timeStyle'].some((name) => name in options)
    return dateFormat(locales, isChosen ? options : { ...defaults, ...options })
  }

const FACTORIES = mapOf<IntlFactory>({
  Collator: (locales, options) => new Intl.Collator(locales, options),
  DateTimeFormat: dateFormat,
  DisplayNames: (locales, options) => new Intl.DisplayNames(locales, options as unknown as Intl.DisplayNamesOptions),
  ListFormat: (locales, options) => new Intl.ListFormat(locales, options),
  NumberFormat: (locales, options) => new Intl.NumberFormat(locales, options),
  PluralRules: (locales, options) => new Intl.PluralRules(locales, options),
  RelativeTimeFormat: (locales, options) => new Intl.RelativeTimeFormat(locales, options),
  Segmenter: (locales, options) => new Intl.Segmenter(locales, options),
  toLocaleString: dateMethod({ ...DATE, ...TIME }, [...DATE_OPTIONS, ...TIME_OPTIONS]),
  toLocaleDateString: dateMethod(DATE, DATE_OPTIONS, 'timeStyle'),
  toLocaleTimeString: dateMethod(TIME, TIME_OPTIONS, 'dateStyle'),
})

const METHODS = /^(format(Range)?(ToParts)?|select(Range)?|compare|of|resolvedOptions)$/

const FUNCTIONS = mapOf<(...args: never[]) => unknown>({
  getCanonicalLocales: Intl.getCanonicalLocales,
  supportedValuesOf: Intl.supportedValuesOf,
  toLocaleUpperCase: (text: string, locales: string[]) => text.toLocaleUpperCase([...locales, LOCALE]),
  toLocaleLowerCase: (text: string, locales: string[]) => text.toLocaleLowerCase([...locales, LOCALE]),
  Locale: describeLocale,
})

/** Answers one job's requests from the host's `Intl`. Code can forge a request, so only listed names are called. */
export class IntlService {
  readonly #formats = new Map<string, object>()

  get formatsMade(): number {
    return this.#formats.size
  }

  answer(request: string): unknown {
    const [kind, settings, method, args] = parseExact<Request>(request)
    if (kind === 'Intl') return known(FUNCTIONS, method)(...(args as never[]))
    if (method === 'supportedLocalesOf') {
      known(FACTORIES, kind)
      return Intl[kind as 'Collator'].supportedLocalesOf(args[0] as string[])
    }
    const format = this.#format(kind, settings)
    if (method === 'open') return undefined
    if (method === 'rank') return ranksOf(args as string[], format as Intl.Collator)
    const [subject] = args
    const length = typeof subject === 'string' || Array.isArray(subject) ? subject.length : 0
    if (length > LONGEST_SPLIT && (kind === 'Segmenter' || kind === 'ListFormat')) {
      throw new RangeError(`Intl.${kind} takes a length of at most ${LONGEST_SPLIT}`)
    }
    if (method === 'segment') {
      return Array.from((format as Intl.Segmenter).segment(String(subject)), ({ input: _, ...part }) => part)
    }
    if (!METHODS.test(method)) throw new TypeError(`Intl.${kind} has no ${method}`)
    return Reflect.apply(Reflect.get(format, method), format, args)
  }

  #format(kind: string, settings: string): object {
    const kept = this.#formats.get(kind + settings)
    if (kept) return kept
    if (this.#formats.size >= MOST_FORMATS) {
      throw new RangeError(`Code can use at most ${MOST_FORMATS} different sets of locale and options`)
    }
    const [locales, options = {}] = parseExact<[string[], Options?]>(settings)
    // The last locale serves where none before it is known.
    const format = known(FACTORIES, kind)([...locales, LOCALE], options)
    this.#formats.set(kind + settings, format)
    return format
  }
}

function mapOf<T>(members: Record<string, T>): ReadonlyMap<string, T> {
  return new Map(Object.entries(members))
}

function known<T>(members: ReadonlyMap<string, T>, name: string): T {
  const member = members.get(name)
  if (!member) throw new TypeError(`Intl has no ${name}`)
  return member
}

/** The numbers that JSON cannot write come as `{ $exact, type }`. */
function parseExact<T>(text: string): T {
  if (!text.includes('$exact')) return JSON.parse(text)
  return JSON.parse(text, (_, value) => {
    if (typeof value?.$exact !== 'string') return value
    return value.type === 'bigint' ? BigInt(value.$exact) : Number(value.$exact)
  })
}

/** Texts that compare as equal share a rank. */
function ranksOf(texts: string[], { compare }: Intl.Collator): (number | undefined)[] {
  const ranks = new Map<string, number>()
  let first: string | undefined
  let rank = 0
  for (const text of texts.toSorted(compare)) {
    if (first === undefined || compare(first, text) !== 0) [first, rank] = [text, rank + 1]
    ranks.set(text, rank)
  }
  return texts.map((text) => ranks.get(text))
}

function describeLocale(name: string, options: Intl.LocaleOptions) {
  const locale = new Intl.Locale(name, options)
  const getters = Object.entries(Object.getOwnPropertyDescriptors(Intl.Locale.prototype)).filter(([, { get }]) => get)
  return {
    name: String(locale),
    maximized: String(locale.maximize()),
    minimized: String(locale.minimize()),
    properties: Object.fromEntries(getters.map(([key]) => [key, Reflect.get(locale, key)])),
  }
}
