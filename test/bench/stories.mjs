// One story of any length, in both languages: strike or dodge in each scene, and a strike costs a life one time in four.
const upTo = (count, each) => Array.from({ length: count }, (_, index) => each(index + 1)).join('');

export function ladderYaml(scenes) {
  const exit = (n) => (n < scenes ? `goto: s${n + 1}` : 'end: won');
  const scene = (n) => `  s${n}:
    text: "Scene ${n}: the boss attacks. You have \${hp} hp."
    choices:
      strike:
        label: Strike
        do:
          - if: chance(0.25)
            then:
              - hp -= 1
        ${exit(n)}
      dodge:
        label: Dodge
        ${exit(n)}
`;
  return `format: 1
id: ladder
title: Ladder
start: s1
variables:
  hp: 10
scenes:
${upTo(scenes, scene)}endings:
  won:
    result: win
    text: You win.
  lost:
    when: hp <= 0
    result: lose
    text: You lose.
`;
}

/** With `external`, the program decides each hit in place of ink's own dice. */
export function ladderInk(scenes, external = false) {
  const exit = (n) => (n < scenes ? `s${n + 1}` : 'won');
  const scene = (n) => `=== s${n} ===
Scene ${n}: the boss attacks. You have {hp} hp.
{hp <= 0: -> lost}
+ [Strike]
  {${external ? 'hit()' : 'RANDOM(1, 4) == 1'}:
    ~ hp -= 1
  }
  -> ${exit(n)}
+ [Dodge] -> ${exit(n)}
`;
  return `${external ? 'EXTERNAL hit()\n' : ''}VAR hp = 10\n-> s1\n${upTo(scenes, scene)}=== won ===\nYou win.\n-> END\n=== lost ===\nYou lose.\n-> END\n`;
}
