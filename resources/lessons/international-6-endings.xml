<?xml version="1.0" encoding="UTF-8"?>
<chapter id="international-endings" game="international">
  <title>Endings</title>

  <lesson id="international-opposition" themes="opposition">
    <title>The opposition</title>
    <rule>Face to face, whoever must move gives way.</rule>
    <task id="face" position="W:W33:B18">
      <goal kind="win" par="2"/>
      <text>
        When two men face each other with one square between, whoever must move loses: the other has
        the opposition. Take it, and win.
      </text>
      <idea>Stand where you touch both squares in front of the black man.</idea>
      <success>You had the opposition, so Black had to give way.</success>
      <remark>Now the black man slips past you.</remark>
      <tip>It worked. Now take!</tip>
    </task>
    <task id="far" position="W:W38:B4">
      <goal kind="win" par="4"/>
      <text>The opposition can be taken from far away. Head for the black man, and win.</text>
      <idea lasts="yes">Step to the side where the black man is, so that it can’t slip past.</idea>
      <success>You had the opposition, so Black had to give way.</success>
      <tip>Let no black man get past you.</tip>
    </task>
    <task id="two" position="W:W29,37:B10,22">
      <goal kind="win" par="4"/>
      <text>Two against two: each of your men has to stop one. Win the game.</text>
      <idea>Start with the black man that is nearest to getting past you.</idea>
      <success>Black ran out of safe moves on both sides.</success>
      <tip>Let no black man get past you.</tip>
    </task>
  </lesson>

  <lesson id="international-long-diagonal">
    <title>From corner to corner</title>
    <rule>A king on the long diagonal watches every piece that has to cross it.</rule>
    <task id="guard" position="W:WK25:B36" marks="5 46">
      <goal kind="win" par="2"/>
      <text>
        The line from 46 to 5 is the long diagonal, and the black man has to cross it. Get there
        first, and win.
      </text>
      <idea>The black man has only one square to go to. Watch it from afar.</idea>
      <success>No black piece is left, so the game is yours.</success>
      <remark turn="1">From there your king doesn’t watch square 41.</remark>
      <tip>It worked. Now take!</tip>
    </task>
    <task id="both" position="W:WK39:B5,36">
      <goal kind="win" par="3"/>
      <text>One king can stop two men. Find the square that watches both.</text>
      <idea>Each black man’s next square is on the long diagonal.</idea>
      <success>Black ran out of safe moves on both sides.</success>
      <remark turn="1">Your king has to stand on the long diagonal.</remark>
      <tip>Take each man that steps onto the long diagonal.</tip>
    </task>
    <task id="corner" position="W:W10:BK46">
      <goal kind="win" par="2"/>
      <text>
        A king in the corner can only move along the long diagonal. Crown your man on the right
        square, and win.
      </text>
      <idea>In the other corner, your king can’t be jumped.</idea>
      <success>The black king had to come out, and you were waiting.</success>
      <remark turn="1">
        From 4 you don’t watch the long diagonal, so the black king gets out.
      </remark>
      <tip>Now take the black king.</tip>
    </task>
  </lesson>

  <lesson id="international-king-trap" themes="king-trap">
    <title>Catching a king</title>
    <rule>A king is worth about three men, so give a man or two to catch it.</rule>
    <task id="bait" position="W:W31,32,36,49:BK9,21">
      <goal kind="win" par="2"/>
      <text>Men can catch a king. Offer it one, so that it has to land next to another.</text>
      <idea>Leave the king just one square to land on, right in front of your man on 36.</idea>
      <success>Your man on the edge stopped the king, and could not be jumped.</success>
      <tip>It worked. Now take!</tip>
    </task>
    <task id="chain" position="W:W23,28,33,50:BK11,13">
      <goal kind="win" par="2"/>
      <text>This king doesn’t even have to move. Build a road to it, and win.</text>
      <idea>Lead a black man to square 22.</idea>
      <success>A king is safer on the edge, where it can’t be jumped.</success>
      <tip>It worked. Now take!</tip>
    </task>
  </lesson>

  <lesson id="international-two-kings">
    <title>Two kings against one</title>
    <rule>Two kings beat one only with a trap: give one, and take with the other.</rule>
    <task id="line" position="W:WK7,K26:BK3">
      <goal kind="win" par="2"/>
      <text>
        Two kings against one is nearly always a draw. But here the black king shares a diagonal
        with one of yours: win!
      </text>
      <idea>Put your other king between them.</idea>
      <success>Your king on the edge could not be jumped, and was waiting.</success>
      <tip>Now take the black king.</tip>
    </task>
    <task id="corner" position="W:WK6,K33:BK45">
      <goal kind="win" par="3"/>
      <text>
        From 45 and 50, a king has only two long roads out. Watch one road with each king, and win.
      </text>
      <idea>Go to the far end of the black king’s diagonal.</idea>
      <success>Players call these two diagonals the trictrac.</success>
      <tip after="6-1 45-50">
        Black attacks your king on 33. Leave it there, and wait at the end of that diagonal.
      </tip>
      <tip>Now take the black king.</tip>
    </task>
  </lesson>

  <lesson id="international-three-kings">
    <title>Three kings against one</title>
    <rule>Even three kings need a trap to win, so defend with care and never give up.</rule>
    <task id="net" position="W:WK26,K37,K43:BK3">
      <goal kind="win" par="2"/>
      <text>
        Three kings against one is usually a draw too. But this king has only two diagonals: watch
        both, and win.
      </text>
      <idea>Your king on 26 watches one already. Go to the end of the other.</idea>
      <success>The black king had to come out, and you were waiting.</success>
      <tip>Now take the black king.</tip>
    </task>
    <task id="gifts" position="W:WK6,K18,K22:BK5">
      <goal kind="win" par="2"/>
      <text>
        The black king holds the long diagonal, but you have set a trap. Give two kings, and win
        with the third.
      </text>
      <idea>
        Make the king land on 28. From there it has to take again, towards your king on 6.
      </idea>
      <success>One king is enough, when it is the last piece on the board.</success>
      <tip>Now take the black king.</tip>
    </task>
    <task id="hold" position="W:WK5:BK29,K33,K45">
      <goal kind="survive" moves="2"/>
      <text>
        Now Black has set the same trap for you. Find a safe square, and hold on for two moves.
      </text>
      <idea>
        Black’s trap starts with 33-28, and works only if your king is on the side of square 46.
      </idea>
      <success>Keep out of traps for 16 moves, and the game is drawn.</success>
      <tip>Stay safe for one more move.</tip>
    </task>
  </lesson>

  <lesson id="international-four-kings">
    <title>Four kings against one</title>
    <rule>Four kings beat one: hold the long diagonal, and build a trap with the others.</rule>
    <task id="net" position="W:WK14,K24,K41,K46:BK4">
      <goal kind="win" par="3"/>
      <text>
        With four kings against one, you can force a win. Take away the black king’s longest road
        first.
      </text>
      <idea>Go to the far end of the black king’s diagonal.</idea>
      <success>Black ran out of safe squares, one diagonal after another.</success>
      <tip after="41-36 4-15">
        Black attacks your king on 24. Leave it there, and wait at the end of that diagonal.
      </tip>
      <tip>Now take the black king.</tip>
    </task>
    <task id="gifts" position="W:WK30,K39,K46,K48:BK9">
      <goal kind="win" par="2"/>
      <text>With four kings, you can afford to give three. Lead the black king to the last one.</text>
      <idea>Make the king land on 25. From there it has to take again, towards your king on 48.</idea>
      <success>One king is enough, when it is the last piece on the board.</success>
      <tip>Now take the black king.</tip>
    </task>
    <task id="corner" position="W:WK19,K21,K26,K46:BK6">
      <goal kind="win" par="3"/>
      <text>Give two kings to pull the black king onto the long diagonal, and win.</text>
      <idea>Make the king land on 28. From there it has to take your king on 19.</idea>
      <success>The black king had to come out, and you were waiting.</success>
      <tip after="21-17 6x28x5">
        The black king is safe in its corner, but can’t stay there. Move your king on 26, and keep
        the other still.
      </tip>
      <tip>Now take the black king.</tip>
    </task>
  </lesson>
</chapter>
