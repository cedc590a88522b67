export function Logo() {
  return (
    <span className="flex shrink-0 items-center gap-2 font-bold text-[16px] tracking-tight">
      <img src="/favicon.svg" alt="" className="size-5" />
      Skein
    </span>
  )
}
