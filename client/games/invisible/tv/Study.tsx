/** The scenery: a tower room at night. It is muted, and has none of the 15 things to mislead. */

import { useMemo } from "preact/hooks";

const STONES = [[150, 150], [600, 120], [560, 800], [1230, 90], [1660, 130], [1290, 790], [
  130,
  770,
]];
const HANGING = [[640, 95], [1290, 170], [1390, 90], [1700, 120], [1610, 70]];
const STAR = "M0-26L8-9L26-8L12 5L16 23L0 13L-16 23L-12 5L-26-8L-8-9z";
const ARCH = "M650 850V330Q650 90 960 10Q1270 90 1270 330V850z";

export function Study() {
  return useMemo(() => (
    <svg class="tv-set" viewBox="0 0 1920 1080" aria-hidden="true">
      <g stroke="#2a1b45" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
        <g fill="#7fa6dd" opacity=".2">
          {STONES.map(([x, y], n) => (
            <g key={n} transform={`translate(${x} ${y})`}>
              <rect width="96" height="40" rx="10" />
              <rect x="-52" y="-48" width="96" height="40" rx="10" />
              <rect x="52" y="-48" width="70" height="40" rx="10" />
            </g>
          ))}
        </g>
        <path d={ARCH} fill="none" stroke-width="50" />
        <path d={ARCH} fill="#141f52" stroke="#5f7fb8" stroke-width="38" />
        <path
          d={ARCH}
          fill="none"
          stroke-width="38"
          stroke-dasharray="5 84"
          stroke-linecap="butt"
        />
        <path d="M670 740q50-70 130-30t200 0t250-30V832H670z" fill="#22367a" stroke="none" />
        {[[704, 300], [722, 470], [698, 610], [1222, 420], [1204, 570]].map(([x, y], n) => (
          <path
            key={n}
            d={STAR}
            transform={`translate(${x} ${y}) scale(.4)`}
            fill="#ffe9a8"
            stroke="none"
          />
        ))}
        <rect x="606" y="822" width="708" height="44" rx="14" fill="#7594cc" />
        {HANGING.map(([x, y], n) => (
          <g key={n} transform={`translate(${x} ${y})`} stroke-width="4">
            <path d="M0-200V-20" stroke="#9db7e6" stroke-width="3" />
            <path d={STAR} fill="#e0b040" transform={`rotate(${n % 3 * 9 - 9})`} />
          </g>
        ))}
        <g fill="none" stroke="#ffe9a8" opacity=".45">
          <ellipse cx="960" cy="972" rx="800" ry="70" stroke-width="4" />
          <ellipse cx="960" cy="972" rx="750" ry="56" stroke-dasharray="1 26 22 26" />
        </g>
      </g>
    </svg>
  ), []);
}
