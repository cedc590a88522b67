import '@testing-library/jest-dom/vitest'
import 'sonner'
import { cleanup, configure, screen } from '@testing-library/react'
import { afterEach } from 'vitest'

// By default each miss of a query that is still waiting prints the page into its error. Once, at a failure, is enough.
configure({ asyncUtilTimeout: 20_000, getElementError: (message) => new Error(message) })
afterEach(({ task }) => {
  if (task.result?.state === 'fail') screen.debug()
  cleanup()
})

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

// sonner adds its styles as it is imported. They make a toast transparent at first, so a test that has just found one
// might not see it. And jsdom tries each of their rules on each element that a query looks at.
for (const style of document.querySelectorAll('style')) if (style.textContent.includes('data-sonner')) style.remove()
