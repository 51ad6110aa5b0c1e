<?xml version="1.0" encoding="UTF-8"?>
<chapter id="stack-em-games" game="stack-em">
  <title>Crowns and whole games</title>

  <lesson id="stack-em-unloading-again" teaches="K6">
    <title>A king unloads too</title>
    <rule>A stack unloads each time that it ends a move on the far row.</rule>
    <task id="stack-em-unloading/again" position="W:WK2:B7" opponent="waits">
      <goal kind="unload" par="3" moves="4"/>
      <text>
        A king unloads each time it stops on the far row. Take the black man, then come back to
        unload it.
      </text>
      <idea lasts="yes">Your stack has to end its move on the far row.</idea>
    </task>
    <task id="stack-em-unloading/through" position="W:WK9(b):B6,7" opponent="waits">
      <goal kind="unload" count="3" par="3"/>
      <text>
        Bouncing off the far row in the middle of a jump unloads nothing. Take both men, then unload
        all three prisoners.
      </text>
      <idea lasts="yes">Your stack has to end its move on the far row.</idea>
      <tip after="9x2x11">
        You only passed through, so the prisoners are still there. Go back and stop on the far row.
      </tip>
      <tip>Now stop on the far row.</tip>
    </task>
  </lesson>

  <lesson id="stack-em-lost-crown" teaches="K5">
    <title>A lost crown</title>
    <rule>A king that is taken loses its crown, even if it is freed later.</rule>
    <task id="take" position="W:W22:BK18(b)" opponent="waits">
      <goal kind="take" par="1"/>
      <text>A king that is taken loses its crown. Take this one.</text>
      <idea>Jump a king just as you would jump a man.</idea>
      <success>Your prisoner is a plain man now. Only a top checker can be a king.</success>
    </task>
    <task id="back" position="W:WK18,21:B4,10" arrows="18-14">
      <goal kind="free" par="2"/>
      <text>Black must jump, just like you. Offer your king along the arrow, then free it.</text>
      <idea>Make Black land right in front of your man.</idea>
      <success>Your checker is free, but its crown is gone.</success>
      <remark if="taken">Black takes your king and lands out of your reach.</remark>
      <remark>That offers nothing, so Black is free to walk away.</remark>
      <tip after="18-14 10x17">Black had to jump. Now jump that stack.</tip>
    </task>
  </lesson>

  <lesson id="stack-em-winning" teaches="K3" themes="blockade">
    <title>How to win</title>
    <rule>You win when your opponent has no stack left, or no move.</rule>
    <task id="last" position="W:W23:B18(ww)">
      <goal kind="win" par="1"/>
      <text>You win when Black has no stack left. Win in one move.</text>
      <idea>Take the last black top.</idea>
      <success>A black checker is still on the board, but a prisoner can’t play.</success>
    </task>
    <task id="block" position="W:W16,23:B12(bb)">
      <goal kind="win" par="1"/>
      <text>You also win when Black can’t move. Shut this tall stack in.</text>
      <idea>Black is about to jump. Fill the square where it would land.</idea>
      <success>Black can neither step nor jump, and loses.</success>
      <remark from="16">That opens the door, and the stack walks out.</remark>
      <remark if="taken">The square behind your man is still empty, so Black jumps out.</remark>
    </task>
    <task id="wait" position="W:W26,32:B13(w)">
      <goal kind="win" par="2"/>
      <text>Black has to move, even into danger. Lie in wait, and win in two moves.</text>
      <idea>The black stack has only one square to go to. Stand next to that square.</idea>
      <remark turn="1">After that, no man of yours watches the black stack’s next square.</remark>
    </task>
  </lesson>

  <lesson id="stack-em-draws" teaches="K7">
    <title>When nobody wins</title>
    <rule>The same position three times, or 40 moves each where nothing happens, is a draw.</rule>
    <task id="repeat" position="W:WK32:BK6(bw),K10" replies="10-7 7-10" arrows="32-28">
      <goal kind="draw" par="4"/>
      <text>
        When the same position comes up three times, the game is a draw: nobody wins. Step to and
        fro, as Black does.
      </text>
      <idea lasts="yes">Go out and come back, twice.</idea>
      <success>That’s the third time. A draw is a good result when you are behind.</success>
      <remark>That makes a new position. Go back to the square where you began.</remark>
      <tip>Keep stepping out and back, until the first position has come up three times.</tip>
    </task>
    <task id="forty" position="W:WK27:BK15(b),K18(bb)" idle="76">
      <goal kind="draw" par="2"/>
      <text>
        It’s also a draw after 40 moves each with nothing taken and no man moved. Only two moves are
        left: keep your king safe!
      </text>
      <idea lasts="yes">Stay away from the black kings.</idea>
      <success>Time is up for Black: it’s a draw.</success>
    </task>
    <task id="reset" position="W:WK6(wbb),K14:BK28" idle="79">
      <goal kind="unload" count="2" par="1"/>
      <text>
        You are ahead, but one more plain king move makes a draw. Unloading counts as taking, so
        start the count again that way.
      </text>
      <idea lasts="yes">Your stack has to end its move on the far row.</idea>
      <success>The count is back to zero, and the game goes on.</success>
      <remark>That was the last of the 40 moves, so the game is drawn.</remark>
    </task>
  </lesson>

  <lesson id="stack-em-numbers" names-squares="yes">
    <title>Squares have numbers</title>
    <rule>A move is written with the numbers of its squares, and an x for a jump.</rule>
    <task id="find" position="W:W29:B" opponent="waits">
      <goal kind="pick" squares="4 15 32"/>
      <text>
        The dark squares are numbered from 1 to 32, starting on Black’s side. Choose 4, 15 and 32.
      </text>
      <idea>Your man stands on 29, and each row has four numbers.</idea>
    </task>
    <task id="jump" position="W:W18(b):B6(b),14,15" opponent="waits">
      <goal kind="stars" squares="2" par="1"/>
      <text>
        A step is written like 22-18, and a jump with an x before each landing square. Play 18x9x2,
        or type it and press Enter.
      </text>
      <idea>Land on 9, then on 2.</idea>
      <success>Now you can read the list of moves in a game.</success>
      <remark>That was 18x11. Jump the other way.</remark>
    </task>
  </lesson>

  <lesson id="stack-em-review">
    <title>On your own</title>
    <rule>Look for jumps first: yours, then your opponent’s.</rule>
    <task id="movers" position="W:WK10(b),19(bb),26:B14(ww),23(w),22(b),17"
          opponent="waits" uses="K1 K2">
      <goal kind="pick" what="movers"/>
      <text>Choose each stack that you may move.</text>
      <idea>Look for jumps first, and remember which way each piece goes.</idea>
      <success>No jump has room to land, so any stack with room to step may move.</success>
      <remark from="26">That man has no empty square to step on, and none to land on.</remark>
    </task>
    <task id="crown" position="W:W11(b):BK7(w)" opponent="waits" uses="K4 K5 K6">
      <goal kind="unload" count="2" par="1"/>
      <text>Send two black checkers out of the game.</text>
      <idea>A prisoner taken on the way is unloaded with the others.</idea>
    </task>
    <task id="again" position="W:WK15,20:B7,12,28" replies="28-32 32-27 27-32" uses="K5 K6">
      <goal kind="crown" par="4"/>
      <text>Get a new king in four moves, by any means.</text>
      <idea>
        Your man can’t step forward without being taken. Lend your king first, so that your man can
        jump.
      </idea>
    </task>
    <task id="finish" position="W:W23,24:B8(w),19" uses="K3">
      <goal kind="win" par="2"/>
      <text>Win in two moves.</text>
      <idea>Take one man so as to leave the other stack no safe move.</idea>
    </task>
    <task id="escape" position="W:WK24:BK23(bw),K14(b)" idle="78" uses="K7">
      <goal kind="draw" par="1"/>
      <text>You are far behind, and nothing has happened for 39 moves. Save the game.</text>
      <idea>You only need to stay safe for one move.</idea>
      <remark if="taken">Black takes your king, just in time.</remark>
    </task>
  </lesson>

  <lesson id="stack-em-guided-game" offers-game="yes">
    <title>A whole game</title>
    <rule>White starts, and the last player who can move wins.</rule>
    <task id="opening" position="W:W21-32:B1-12" replies="11-15 12-16 9-14" arrows="22-18"
          uses="K4">
      <goal kind="take" par="2" moves="3"/>
      <text>
        A full game starts like this, and White moves first. Start along the arrow, and take a
        prisoner.
      </text>
      <idea>Wait for a black man to come next to yours, with an empty square behind it.</idea>
      <success>
        Black may soon free it: stacks change hands all the time. Let’s skip ahead to the end of a
        game.
      </success>
      <tip after="22-18 11-15">Black offers a man. You must jump, and Black will jump back.</tip>
      <tip>Play on, until you can take a prisoner.</tip>
    </task>
    <task id="ending" position="W:WK2,12(bb),18(b),K19(bb),20,23(www):B10,11"
          arrows="12-8" uses="K3 K4">
      <goal kind="win" par="4" moves="5"/>
      <text>Black has only two men left. Start along the arrow, then finish the game.</text>
      <idea lasts="yes">Black will run out of safe moves. You can afford to lend a checker.</idea>
      <success>You won! You know all the rules, and you are ready for a full game.</success>
      <tip after="12-8 11-15">Black had no safe move. Take that man.</tip>
      <tip after="12-8 11-15 18x11 10-14">
        One man is left. Offer it the top of your tallest stack, then jump it.
      </tip>
      <tip>Finish the game: leave Black no stack, or no move.</tip>
    </task>
  </lesson>
</chapter>
