rules:
  - id: gunslinger-firearms
    name: Gunslinger firearms
    basis: rules
    trajectory:
      handgun: { factor: D3, basis: rules }
      carbine: { factor: D4, basis: rules }
      rifle: { factor: D4, basis: rules }
      machine-gun: { factor: D4, basis: estimate }
      bow: { factor: D2, basis: estimate }
    recoil:
      - { impacts: [A, B], families: shotgun, effect: Lose all aim and draw a Delay card, brief: "all aim, Delay" }
      - { impacts: C, effect: Lose all aim, brief: all aim }
      - { impacts: D, effect: Lose one aim marker, brief: 1 marker }
      - { impacts: E, effect: Keep all aim, brief: none }
    bracing:
      divisor: D2
      ways:
        supported:
          name: down or on a rest
          aim: 7
          families: [handgun, carbine, rifle, machine-gun]
        both-hands: { name: in both hands, aim: 9, families: [handgun, carbine] }
    prices:
      basis: estimate
      falls:
        - { after: 5, percent: 80 }
        - { after: 10, percent: 60 }
        - { after: 20, percent: 40 }
    loadings:
      cartridge: { name: Cartridge, note: One LOAD a cartridge., basis: estimate }
      shell: { name: Shell, note: One LOAD a barrel or shell., basis: estimate }
      cap-and-ball: { name: Cap and ball, note: Three LOADs a chamber with cap and ball., basis: estimate }
      muzzle: { name: Muzzle-loader, note: Four LOADs a barrel from the muzzle., basis: estimate }
      paper-cartridge: { name: Paper cartridge, note: Two LOADs a shot., basis: estimate }
      magazine: { name: Magazine, note: Two LOADs change the magazine., basis: estimate }
      arrow: { name: Arrow, note: One LOAD nocks an arrow. Cocking bends the bow., basis: estimate }
    reminders:
      lobbing:
        name: Lobbing
        text: With the aim that is left, draw a BE at range 0, then read a second card at range 3.
        families: [handgun, carbine, rifle, machine-gun, bow]
        basis: rules
      wielding:
        name: Wielding
        text: Add it and your Brawling skill when you strike.
        families: melee
        basis: estimate
      at-range:
        name: At range
        text: Attack as in a brawl. Whatever is thrown lands in the target’s hex, hit or miss.
        families: [melee, explosive]
        basis: estimate
      wild-shot:
        name: Wild shot
        text: Fully loaded, it goes off. In the holster that is LEG 1 and LIGHT 4.
        families: handgun
        basis: rules
      explosion:
        name: If it bursts
        text: LIGHT 4, and 1 on the arm that held it.
        basis: rules
      shotguns: { name: Shotgun, text: It cannot be braced or lob a shot., families: shotgun, basis: rules }
      cocking:
        name: Keeping aim
        text: Cocking costs one marker. Advancing, backing up and getting up or down cost half.
        families: [carbine, rifle, shotgun, bow]
        basis: rules
      caught:
        name: Caught
        text: A BE catches the target, and later hits land in the same place. Whoever pulls away, you draw 2 Delay cards and they draw 2 Fatigue.
        families: rope
        basis: rules
      escaping:
        name: Escape
        text: The captive attacks the end. A BE breaks free, and with a blade it ruins this weapon.
        families: rope
        basis: rules
      recovering:
        name: Next cast
        text: LOAD to haul the end to your hex, LOAD to gather it, then cock.
        families: rope
        basis: rules

  - id: gunslinger-sneak-guns
    name: Gunslinger sneak guns
    basis: rules
    reminder: If nobody is alerted, start with it in hand, uncocked.
