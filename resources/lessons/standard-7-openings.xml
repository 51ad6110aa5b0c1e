<?xml version="1.0" encoding="UTF-8"?>
<chapter id="standard-openings" game="standard">
  <title>The first moves</title>

  <lesson id="standard-first-moves">
    <title>How to begin</title>
    <rule>Begin toward the middle, and check each move for a jump that it allows.</rule>
    <task id="middle" position="B:W21-32:B1-12">
      <goal kind="stars" squares="15" par="1"/>
      <text>The first moves of a game are its opening. Start by bringing a man to the middle.</text>
      <idea>Two of your men can step there.</idea>
      <success>Openings have names: 11-15 is the Old Faithful, and 10-15 is the Kelso.</success>
    </task>
    <task id="single-corner" position="B:W18,21,23-32:B1-10,12,15">
      <goal kind="take" par="1"/>
      <text>After 11-15, White has played 22-18. This opening, the Single Corner, starts with a trade.</text>
      <idea>You have a jump, so you must play it.</idea>
      <success>White will take back, and the game will still be level.</success>
    </task>
    <task id="safe" position="B:W19,21,22,24-32:B1-10,12,15">
      <goal kind="survive" moves="2"/>
      <text>After 11-15 and 23-19, the two sides touch. Play two moves without giving a man away.</text>
      <idea lasts="yes">Bring up a man from behind, so that your front men have support.</idea>
      <success>Move your men up together, and none is caught alone.</success>
    </task>
  </lesson>

  <lesson id="standard-fools-trap">
    <title>The Fool’s Trap</title>
    <rule>When your opponent attacks a man, look for a stronger move before you save it.</rule>
    <task id="spring" position="W:W17,19,21,24-32:B1-5,7-10,12,15,16">
      <goal kind="gain" count="2" par="3"/>
      <text>After 10-15 23-19 6-10 22-17, Black has played 11-16, and attacks your man on 19. Win two men.</text>
      <idea>Black must jump next, whatever you do. Use the time to attack a man yourself.</idea>
      <success>Black should have closed the gap on 6, with 1-6.</success>
      <tip>Go on: make each jump work for you.</tip>
    </task>
  </lesson>

  <lesson id="standard-cannonball">
    <title>The Cannonball</title>
    <rule>A gap behind your men can let one enemy man take several.</rule>
    <task id="spring" position="W:W18,19,21,22,25-32:B1-7,9-12,20">
      <goal kind="gain" par="5"/>
      <text>After 11-16 23-18 16-20 24-19, Black has played 8-11, and left a gap on 8. Win a man.</text>
      <idea>Give men away, to line up three black men for your man on 31.</idea>
      <success>Players have fallen into this trap for four hundred years. Black should have played 10-14.</success>
      <tip>Go on: make each jump work for you.</tip>
    </task>
  </lesson>

  <lesson id="standard-tourist-trap">
    <title>The Tourist Trap</title>
    <rule>A man that attacks must take, and that gives its opponent a free move.</rule>
    <task id="spring" position="B:W19-23,25,27-32:B1-8,12-14,16">
      <goal kind="gain" count="2" par="4"/>
      <text>After 9-13 23-19 11-16 26-23 10-14, White has played 24-20, and attacks 16. Win two men.</text>
      <idea>Let White take on 16. That man will land where you can start a long jump.</idea>
      <success>Before you attack a man, look where your own jump would leave you.</success>
      <tip>Go on: make each jump work for you.</tip>
    </task>
  </lesson>
</chapter>
