<?xml version="1.0" encoding="UTF-8"?>
<chapter id="standard-endings" game="standard">
  <title>Endings</title>

  <lesson id="standard-opposition" themes="opposition">
    <title>The opposition</title>
    <rule>Face to face, whoever must move gives way.</rule>
    <task id="men" position="B:W24:B2">
      <goal kind="win-ending" par="3"/>
      <text>
        When two pieces face each other with one square between, whoever must move gives way: the
        other has the opposition. Head straight for the white man, and win.
      </text>
      <idea>Step to the side where the white man is, so that it can’t slip past.</idea>
      <success>You had the opposition, so White had to give way.</success>
      <remark>Now the white man slips past you.</remark>
      <tip after="2-7 24-19">Stand face to face with it, one square apart.</tip>
      <tip>Don’t let the white man get past you.</tip>
    </task>
    <task id="king" position="B:WK3:BK24">
      <goal kind="win-ending" par="4"/>
      <text>
        With the opposition, one king can trap another against the edge. Close in, and win.
      </text>
      <idea lasts="yes">
        Come closer through the middle, and stop face to face with the white king.
      </idea>
      <success>On the edge, every step led to your king.</success>
    </task>
    <task id="cut" position="B:WK22:BK9">
      <goal kind="win-ending" par="4"/>
      <text>Trap this king too. Give it any room, and it will get away for good.</text>
      <idea lasts="yes">Stand face to face with that king, one square apart.</idea>
    </task>
  </lesson>

  <lesson id="standard-double-corner" themes="double-corner">
    <title>The double corner</title>
    <rule>A double corner shelters a king from one king, but not from two.</rule>
    <task id="shelter" position="B:WK18:BK10" marks="1 5">
      <goal kind="hold-ending" moves="4"/>
      <text>
        Squares 1 and 5 make a double corner, where one king can never trap another. Run there, and
        stay safe for four moves.
      </text>
      <idea lasts="yes">Once you are in, step from one of the two squares to the other.</idea>
      <success>There is another double corner, at 28 and 32.</success>
    </task>
    <task id="finish" position="B:WK9:BK1,K10">
      <goal kind="win-ending" par="5"/>
      <text>
        Two kings do beat one, and here you have pushed White out of the corner. Keep it out, and
        trap it on the edge.
      </text>
      <idea>One king shuts the corner from 5. The other goes round to 22.</idea>
      <tip after="1-5 9-13">The white king is on the edge. Bring your other king round to 22.</tip>
      <tip>Push the white king to the edge, and trap it there.</tip>
    </task>
    <task id="enter" position="B:WK5:BK10,K14" arrows="10-6">
      <goal kind="win-ending" par="8"/>
      <text>
        To drive a king out of the double corner, you have to go in yourself. Start along the arrow.
      </text>
      <idea>Put one king on 6 and the other on 10, then step into the corner.</idea>
      <success>Go in, push it out, trap it on the edge: that always works.</success>
      <tip after="10-6 5-1">
        White attacks your king on 6. Stand right behind it with the other one.
      </tip>
      <tip after="10-6 5-1 14-10 1-5">Now step into the corner.</tip>
      <tip after="10-6 5-1 14-10 1-5 6-1 5-9">White had to come out. Shut the door from 5.</tip>
      <tip>Push the white king to the edge, and trap it there.</tip>
    </task>
    <task id="whole" position="B:WK1:BK23,K27">
      <goal kind="win-ending" par="12"/>
      <text>Now do it all by yourself. Two kings against one: win.</text>
      <idea lasts="yes">Bring both kings close first. Then one of them steps into the corner.</idea>
    </task>
  </lesson>

  <lesson id="standard-three-against-two">
    <title>Three kings against two</title>
    <rule>With three kings against two, trade one, then hunt down the last.</rule>
    <task id="trade" position="B:WK5,K28:BK10,K15,K19">
      <goal kind="trade" par="2"/>
      <text>With three kings against two, the plan is to trade one. Do it now.</text>
      <idea>Offer a king where another of yours can take back.</idea>
      <success>Two against one: you know how to win that.</success>
    </task>
    <task id="line" position="B:WK5,K32:BK14,K15,K23">
      <goal kind="trade" par="3"/>
      <text>
        White hides in both double corners. Line up your kings so that you threaten a trade at each
        end.
      </text>
      <idea>Put all three kings on one slanting line.</idea>
      <success>White could not dodge at both ends at once.</success>
    </task>
    <task id="together" position="B:WK1,K5:BK10,K11,K19">
      <goal kind="trade" par="3"/>
      <text>Here both white kings share one corner. Force a trade in three moves.</text>
      <idea>Bring your farthest king closer. White will have to step out.</idea>
    </task>
    <task id="whole" position="B:WK5,K32:BK10,K15,K19">
      <goal kind="win-ending" par="19"/>
      <text>Now play the whole ending. Trade a king, then hunt down the last one.</text>
      <idea lasts="yes">
        Line up your kings between the two corners, and trade. Then drive the last king out of its
        corner.
      </idea>
      <success>Many games end like this, and now you can win them.</success>
    </task>
  </lesson>

  <lesson id="standard-first-position">
    <title>First Position</title>
    <rule>Leave the king no room, and the man has to walk into danger.</rule>
    <task id="man" position="B:WK1,14:BK6,K22">
      <goal kind="gain" par="4"/>
      <text>
        This is the last part of a famous ending, called First Position. Save your king on 6, then
        win a piece.
      </text>
      <idea>
        From 2, your king watches the man’s way to the back row. The other king comes from behind.
      </idea>
      <success>White had to move, and had no safe move left.</success>
      <tip>Your king is safe. Now leave White no safe move, and win a piece.</tip>
    </task>
    <task id="middle" position="B:WK6,17:BK5,K15">
      <goal kind="win-ending" par="24"/>
      <text>
        Here is the same ending a little earlier, when the man has only just started to move. Leave
        White no room, and win.
      </text>
      <idea>
        Attack the white king from inside the corner, then get behind the man with your other king.
      </idea>
      <tip after="5-1 6-9">Now bring your other king towards the white man.</tip>
      <tip>Leave White no room, and win one piece after the other.</tip>
    </task>
    <task id="whole" position="B:WK5,21:BK10,K14">
      <goal kind="win-ending" par="31"/>
      <text>
        Here is First Position from its start. Enter the double corner, force the man to move, then
        win it.
      </text>
      <idea lasts="yes">
        Take the corner with one king. Keep the other near the middle, so that the white king can’t
        go far.
      </idea>
      <success>That is one of the hardest endings to win. Well played!</success>
      <tip after="10-6 5-1">
        White attacks your king on 6. Stand right behind it with the other one.
      </tip>
      <tip after="10-6 5-1 14-10 1-5">Now step into the corner.</tip>
      <tip>Leave White no room, and win one piece after the other.</tip>
    </task>
  </lesson>

  <lesson id="standard-paynes-draw">
    <title>Payne’s Draw</title>
    <rule>Two kings can draw against three pieces, if they keep a man from moving.</rule>
    <task id="hold" position="W:WK22,K26:B13,K14,K15">
      <goal kind="hold-ending" moves="5"/>
      <text>You are a piece down, but Black’s man is stuck at the side. Keep it there, and you draw.</text>
      <idea>Your king on 22 holds the black man back. Move the other one.</idea>
      <success>With care, the extra piece wins nothing for Black.</success>
      <tip>Stay close to 22, and allow no trade.</tip>
    </task>
  </lesson>
</chapter>
