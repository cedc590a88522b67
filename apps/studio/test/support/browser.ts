import '@testing-library/jest-dom/vitest'
import { cleanup, configure } from '@testing-library/react'
import { afterEach } from 'vitest'

configure({ asyncUtilTimeout: 20_000 })
afterEach(cleanup)

// What jsdom lacks. It lays nothing out, so every element gets the size of a window, and virtual lists show their rows.
const nothing = () => {}
class IdleObserver {
  observe = nothing
  unobserve = nothing
  disconnect = nothing
}
Object.assign(globalThis, {
  ResizeObserver: IdleObserver,
  IntersectionObserver: IdleObserver,
  DOMMatrixReadOnly: class {
    m22 = 1
  },
  scrollTo: nothing,
  matchMedia: (media) => ({ media, matches: false, addEventListener: nothing, removeEventListener: nothing }),
})
Object.assign(Element.prototype, {
  scrollIntoView: nothing,
  scrollTo: nothing,
  hasPointerCapture: () => false,
  setPointerCapture: nothing,
  releasePointerCapture: nothing,
})
Object.assign(Range.prototype, { getClientRects: () => [], getBoundingClientRect: () => new DOMRect() })
Object.defineProperties(HTMLElement.prototype, { offsetWidth: { value: 1440 }, offsetHeight: { value: 900 } })
