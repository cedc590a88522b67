/** Runs in the page. Lists text that is printed over other text or an icon, text with no room, and what spills out sideways. */
export function layoutFaults(): string[] {
  type Box = { left: number; right: number; top: number; bottom: number }
  const scope = [...document.querySelectorAll('[role="dialog"]')].at(-1) ?? document.body
  // A canvas is panned under its toolbar, and these others scroll sideways on purpose.
  const CANVAS = '.react-flow__viewport'
  const SCROLLS = '[class*="overflow-x-auto"], [class*="overflow-auto"]:not([role="tabpanel"]), .cm-scroller, pre'
  const nameOf = (node: Node) => `"${(node.textContent || (node as Element).classList?.[1] || '').trim().slice(0, 40)}"`
  const common = (a: Box, b: Box) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  })
  const hasArea = ({ left, right, top, bottom }: Box) => right - left > 2 && bottom - top > 3

  /** What is left of a box inside the elements that clip it, from `from` up to but without `until`. */
  function clipped(box: Box, from: Element | null, until: (element: Element) => boolean): Box {
    if (!from || until(from)) return box
    const clips = getComputedStyle(from).overflowX !== 'visible' && !(from instanceof SVGElement)
    return clipped(clips ? common(box, from.getBoundingClientRect()) : box, from.parentElement, until)
  }

  const marks: { node: Node; parent: Element; box: Box }[] = []
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT)
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement
    const isIcon = node instanceof Element && node.matches('.lucide')
    if (!parent || parent.closest(CANVAS) || !(isIcon || (node instanceof Text && node.data.trim()))) continue
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue
    const range = document.createRange()
    range.selectNode(node)
    const boxes = isIcon ? [(node as Element).getBoundingClientRect()] : range.getClientRects()
    for (const box of boxes) marks.push({ node, parent, box })
  }

  const faults = new Set<string>()
  marks.forEach((a, i) => {
    for (const b of marks.slice(i + 1)) {
      if (a.node === b.node || !hasArea(common(a.box, b.box))) continue
      // The page scrolls under a bar that sticks to its foot.
      if (a.parent.closest('.sticky.bottom-0') !== b.parent.closest('.sticky.bottom-0')) continue
      // Two that scroll together overlap wherever they are scrolled to.
      const holdsBoth = (element: Element) => element.contains(a.node) && element.contains(b.node)
      const shared = common(clipped(a.box, a.parent, holdsBoth), clipped(b.box, b.parent, holdsBoth))
      if (hasArea(shared) && !a.parent.closest('.sr-only')) faults.add(`${nameOf(a.node)} overlaps ${nameOf(b.node)}`)
    }
    const line = a.parent.closest(':is(main, [role="dialog"]) .truncate')
    if (line && line.clientWidth < 16 && line.scrollWidth > 32) faults.add(`${nameOf(a.node)} has no room`)
    const shown = clipped(a.box, a.parent, () => false)
    if (hasArea(shown) && (shown.right > innerWidth + 1 || shown.left < -1))
      faults.add(`${nameOf(a.node)} is off the screen`)
  })
  for (const element of [document.documentElement, ...scope.querySelectorAll('*')]) {
    const scrolls = element === document.documentElement || getComputedStyle(element).overflowX === 'auto'
    if (scrolls && element.scrollWidth > element.clientWidth + 1 && !element.matches(SCROLLS)) {
      faults.add(`<${element.localName}> of ${nameOf(element)} scrolls sideways`)
    }
  }
  return [...faults]
}
