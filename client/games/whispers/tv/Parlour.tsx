/** The scenery: striped wallpaper, panelling, a rug, and two tin cans on a string. */

import { useMemo } from "preact/hooks";

const times = (count: number) => Array.from({ length: count }, (_, n) => n);

const CAN = (
  <g transform="translate(128 842) rotate(-18)">
    <path d="M-30-34H40V34H-30z" fill="#cfd6ea" />
    <path d="M-10-34H22V34H-10z" fill="#ff6fae" />
    <ellipse cx="-30" rx="13" ry="34" fill="#5a4b7c" />
  </g>
);

export function Parlour() {
  return useMemo(() => (
    <svg class="tv-set" viewBox="0 0 1920 1080" aria-hidden="true">
      {times(24).map((n) => (
        <g key={n} transform={`translate(${(n - 4) * 128})`} fill="#d8ffe9">
          <path d="M0-1000h64V740H0z" opacity=".05" />
          <path
            d={times(6).map((row) => `M96 ${70 + row * 120 - n % 2 * 60}q14 18 0 36q-14-18 0-36`)
              .join("")}
            opacity=".13"
          />
        </g>
      ))}
      <g stroke="#2a1b45" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
        <path d="M-1000 750H2920V880H-1000z" fill="#124a4a" />
        {times(16).map((n) => (
          <rect
            key={n}
            x={(n - 3) * 192 + 20}
            y="782"
            width="152"
            height="72"
            rx="12"
            fill="#0e3a40"
            stroke-width="4"
          />
        ))}
        <path d="M-1000 738H2920v20H-1000z" fill="#2b8574" />
        <ellipse cx="960" cy="990" rx="830" ry="78" fill="#8f1c48" />
        <ellipse
          cx="960"
          cy="990"
          rx="790"
          ry="60"
          fill="#a92852"
          stroke="#e0a040"
          stroke-dasharray="2 18"
        />
        <path d="M168 830Q960 900 1752 830" fill="none" stroke="#fbefd6" stroke-width="4" />
        {CAN}
        <g transform="translate(1920) scale(-1 1)">{CAN}</g>
      </g>
    </svg>
  ), []);
}
