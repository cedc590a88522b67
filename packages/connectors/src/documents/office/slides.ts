import { comment, joinBlocks, joinLines } from '../marks.ts'
import type { Archive } from './archive.ts'
import { bodyText, shapeTexts } from './drawing.ts'
import { attribute, child, children, descendants, isTrue, prefixedAttribute, type XmlElement } from './xml.ts'

/** Placeholders that only repeat the page's furniture. */
const FURNITURE = /^(sldNum|sldImg|hdr|ftr|dt)$/

const roleOf = (shape: XmlElement) => attribute(child(shape, 'nvSpPr', 'nvPr', 'ph'), 'type') ?? ''
const isTitle = (shape: XmlElement) => /^(title|ctrTitle)$/.test(roleOf(shape))

/** The text of each slide with its notes, in the order of the show, which the names of the parts do not follow. */
export function slideTexts(archive: Archive, main: string): string[] {
  const people = ['commentAuthors', 'authors'].flatMap((type) => archive.relatedXml(main, type)?.children ?? [])
  const authors = new Map(people.map((person) => [attribute(person, 'id'), attribute(person, 'name')]))
  const footers = new Set<string>()

  return children(child(archive.xml(main), 'sldIdLst'), 'sldId').map((entry, at) => {
    const path = archive.relation(main, prefixedAttribute(entry, 'id'))?.path ?? ''
    const slide = archive.xml(path)
    const shapes = child(slide, 'cSld', 'spTree')?.children ?? []
    const textsOf = (some: XmlElement[]) => some.flatMap((shape) => shapeTexts(shape, { archive, path }))
    const content = shapes.filter((shape) => !FURNITURE.test(roleOf(shape)))
    const notes = notesText(archive, path)
    const text = joinBlocks([
      ...textsOf(content.toSorted((a, b) => Number(isTitle(b)) - Number(isTitle(a)))),
      notes && `Notes: ${notes}`,
      commentsText(archive.relatedXml(path, 'comments'), authors),
    ])
    if (!text) return ''
    const newFooters = textsOf(shapes.filter((shape) => roleOf(shape) === 'ftr')).filter((each) => !footers.has(each))
    for (const footer of newFooters) footers.add(footer)
    const hidden = isTrue(attribute(slide, 'show') ?? '1') ? '' : ' (hidden)'
    return joinBlocks([`Slide ${at + 1}${hidden}\n${text}`, ...newFooters])
  })
}

function notesText(archive: Archive, slide: string): string {
  const shapes = descendants(archive.relatedXml(slide, 'notesSlide'), 'sp')
  return joinLines(shapes.map((shape) => (FURNITURE.test(roleOf(shape)) ? '' : bodyText(child(shape, 'txBody')))))
}

function commentsText(list: XmlElement | undefined, authors: Map<string | undefined, string | undefined>): string {
  const all = children(list, 'cm').flatMap((first) => [first, ...descendants(first, 'reply')])
  return joinLines(
    all.map((each) =>
      comment(authors.get(attribute(each, 'authorId')), child(each, 'text')?.text ?? bodyText(child(each, 'txBody'))),
    ),
  )
}
